#include "app/study/store/log_file.h"

#include "app/deck/saving.h"
#include "app/study/store/json.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace vivalab::study {
namespace {

using Kind = StoreError::Kind;

constexpr qint64 mostBytes = qint64{1} << 30;
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// As UTF-8, with every line ended by \n.
QByteArray readText(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    QString problem;
    if (!info.isFile()) {
        problem = info.exists() ? "not a regular file" : "no such file";
    } else if (info.size() > mostBytes) {
        problem = "larger than the limit of 1 GiB";
    } else if (!file.open(QIODevice::ReadOnly)) {
        problem = file.errorString();
    }
    QByteArray bytes = problem.isEmpty() ? file.readAll() : QByteArray();
    if (!problem.isEmpty() || file.error() != QFile::NoError) {
        throw StoreError(Kind::BadInput,
                         QString("cannot read %1: %2").arg(path, problem.isEmpty() ? file.errorString() : problem));
    }
    if (const auto encoding = QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
        encoding != QStringConverter::Utf8) {
        bytes = QString(QStringDecoder(encoding)(bytes)).toUtf8();
    }
    return bytes.replace("\r\n", "\n").replace('\r', '\n');
}

Row readLine(const QByteArray& line) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (!document.isObject()) {
        const QString cause = !line.isValidUtf8() ? "the text is not UTF-8"
                              : document.isNull() ? error.errorString()
                                                  : "found a list";
        throw StoreError(Kind::BadInput, "expected one review as a JSON object on one line: " + cause);
    }
    return Row::of(reviewFromJson(document.object()));
}

} // namespace

QList<Row> readLogFile(const QString& path) {
    const QByteArray text = readText(path);
    QList<Row> rows;
    int number = 0;
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype newline = text.indexOf('\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline;
        QByteArray line = text.sliced(start, end - start);
        start = end + 1;
        ++number;
        // Joined files have a mark at each join.
        line = line.sliced(line.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).trimmed();
        try {
            if (!line.isEmpty()) {
                rows.append(readLine(line));
            }
        } catch (const StoreError& error) {
            throw StoreError(Kind::BadInput, error.message() + "; nothing was imported", number);
        }
    }
    return rows;
}

int writeLogFile(Database& database, const QString& path) {
    const auto failure = [&](Kind kind, const QString& cause) {
        return StoreError(kind, QString("cannot write %1: %2").arg(path, cause));
    };
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        throw failure(Kind::BadInput, "not a regular file");
    }
    const QString store = QFileInfo(database.path()).canonicalFilePath();
    if (QStringList{store, store + "-wal", store + "-shm"}.contains(info.canonicalFilePath())) {
        throw failure(Kind::BadInput, "it is the store itself");
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw failure(Kind::ReadOnly, file.errorString());
    }
    int count = 0;
    readRows(database, "NOT undone ORDER BY order_ms, card, grade", {}, [&](const Row& row) {
        file.write(QJsonDocument(toJson(row.toReview())).toJson(QJsonDocument::Compact) + '\n');
        ++count;
    });
    if (!deck::commitWhole(file)) {
        throw failure(Kind::DiskFull, file.errorString());
    }
    return count;
}

} // namespace vivalab::study
