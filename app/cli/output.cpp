#include "app/cli/output.h"

#include "app/cli/invocation.h"
#include "app/common/system.h"
#include "app/render/chart/plot_export.h"

#include <QJsonDocument>

#include <cerrno>
#include <cmath>
#include <cstdio>

namespace vivalab::cli {
namespace {

int firstWriteError = 0; ///< An errno.

void noteWrite(bool succeeded) {
    if (!succeeded && firstWriteError == 0) {
        firstWriteError = errno;
    }
}

void write(std::FILE* stream, const QByteArray& bytes) {
    noteWrite(std::fwrite(bytes.constData(), 1, bytes.size(), stream) == size_t(bytes.size()));
}

QByteArray printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n') {
            character = character.isSpace() ? QChar(' ') : QChar(QChar::ReplacementCharacter);
        }
    }
    return text.toUtf8();
}

} // namespace

void printLine(const QString& line) {
    write(stdout, printable(line) + '\n');
}

void printMessage(const QString& line) {
    noteWrite(std::fflush(stdout) == 0);
    write(stderr, printable(line) + '\n');
}

void printDiagnostics(const deck::Diagnostics& diagnostics) {
    for (const deck::Diagnostic& diagnostic : diagnostics) {
        printMessage(deck::formatDiagnostic(diagnostic));
    }
}

void printTable(const QList<QStringList>& rows, const QString& indent) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        }
        printLine(line);
    }
}

void printJson(const QJsonValue& arrayOrObject) {
    const QJsonDocument document =
        arrayOrObject.isArray() ? QJsonDocument(arrayOrObject.toArray()) : QJsonDocument(arrayOrObject.toObject());
    write(stdout, document.toJson());
}

void finishOutput() {
    noteWrite(std::fflush(stdout) == 0);
    if (firstWriteError != 0) {
        throw CommandError(Failure, "cannot write the output: " + qt_error_string(firstWriteError));
    }
}

void savePlot(const render::Plot& plot, const QString& path) {
    if (const auto error = render::savePlot(plot, render::lightTheme(), path)) {
        throw CommandError(Failure, *error);
    }
}

QJsonValue jsonNumber(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonArray jsonNumbers(const std::vector<double>& values) {
    QJsonArray array;
    for (const double value : values) {
        array.append(jsonNumber(value));
    }
    return array;
}

QJsonValue jsonValue(const engine::ParamValue& value) {
    return std::visit(
        []<typename Type>(const Type& held) -> QJsonValue {
            if constexpr (std::is_same_v<Type, std::string>) {
                return QString::fromStdString(held);
            } else {
                return held;
            }
        },
        value);
}

void ProgressLine::show(const QString& status) {
    if (standardErrorIsTerminal() && m_width + status.size() > 0) {
        write(stderr, '\r' + printable(status.leftJustified(m_width)) + '\r');
        m_width = status.size();
    }
}

} // namespace vivalab::cli
