#include "app/deck/yaml/writing.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace vivalab::deck::yaml {
namespace {

/// Control characters, and those that some reader of YAML takes for a line break or a byte order mark.
bool needsEscape(QChar c) {
    const char16_t code = c.unicode();
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code <= 0x9F) || code == 0x2028 ||
           code == 0x2029 || code == 0xFEFF || code >= 0xFFFE;
}

bool isSafePlain(const QString& text) {
    // Our loader reads these as text, but an editor that checks the schema would not.
    static const QRegularExpression typed(R"(^(null|true|false|yes|no|on|off|0[xo]\w+|\d[-+\d.:_eTZ ]*)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !text.isEmpty() && (text[0].isLetterOrNumber() || text[0] == '$' || text[0] == '(') && !text.endsWith(':') &&
           !text.contains(u": ") && !text.contains(u" #") && !text.contains('\t') && !typed.match(text).hasMatch();
}

QString doubleQuoted(const QString& text) {
    QString quoted = "\"";
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c == '"' || c == '\\') {
            quoted.append('\\').append(c);
        } else if (c == '\n' && text[at + 1].isLower()) {
            quoted += "\\x0a"; // The loader would take "\nabla" for TeX.
        } else if (c == '\n') {
            quoted += "\\n";
        } else if (c == '\t' || needsEscape(c)) {
            quoted += QString("\\u%1").arg(int(c.unicode()), 4, 16, QChar('0'));
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

QString block(const QString& text, int indent) {
    QString lines = "|";
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        lines.append('\n').append(QString(line.isEmpty() ? 0 : indent, ' ')).append(line);
    }
    return lines;
}

} // namespace

QString scalar(const QString& text, int indent) {
    const QString value = text.trimmed();
    if (std::ranges::any_of(value, needsEscape) || value.contains(u" \n") || value.contains(u"\t\n")) {
        return doubleQuoted(value);
    }
    if (value.contains('\n')) {
        return block(value, indent);
    }
    return isSafePlain(value) ? value : '\'' + QString(value).replace('\'', "''") + '\'';
}

} // namespace vivalab::deck::yaml
