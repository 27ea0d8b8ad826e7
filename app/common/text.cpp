#include "app/common/text.h"

#include <QCryptographicHash>

#include <algorithm>

namespace vivalab {
namespace {

/// Qt's UTF-16 and UTF-32 decoders let half a surrogate pair through, and no pattern matches text that has one.
qsizetype firstBadCharacter(QStringView text) {
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate()) {
            ++at;
        } else if (text[at].isNull() || text[at].isSurrogate()) {
            return at;
        }
    }
    return -1;
}

} // namespace

DecodedText decodeText(QByteArrayView bytes) {
    const QStringConverter::Encoding marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return decodeText(bytes, QStringDecoder(marked, decodingFlags));
}

DecodedText decodeText(QByteArrayView bytes, QStringDecoder decoder) {
    DecodedText decoded{decoder(bytes)};
    if (const qsizetype bad = firstBadCharacter(decoded.text); bad >= 0 || decoder.hasError()) {
        const QStringView before = QStringView(decoded.text).left(bad);
        decoded.badLine = static_cast<int>(1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n"));
    }
    return decoded;
}

TidyText tidied(QString text) {
    const auto isControl = [](QChar c) { return c < u' ' && c != u'\n' && c != u'\t'; };
    // The first is CRLF that was converted twice.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    TidyText tidy;
    if (const QStringView before(text.cbegin(), std::find_if(text.cbegin(), text.cend(), isControl));
        before.size() < text.size()) {
        tidy.controlLine = int(before.count(u'\n')) + 1;
        tidy.controlColumn = int(before.size() - before.lastIndexOf(u'\n'));
        std::ranges::replace_if(text, isControl, u' ');
    }
    for (QStringView line : QStringView(text).chopped(text.endsWith(u'\n') ? 1 : 0).tokenize(u'\n')) {
        while (line.startsWith(QChar::ByteOrderMark)) { // Joined files have one at each join.
            line = line.sliced(1);
        }
        while (line.endsWith(u' ') || line.endsWith(u'\t')) {
            line.chop(1);
        }
        tidy.text.append(line).append(u'\n');
    }
    return tidy;
}

QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

qsizetype indentOf(QStringView line) {
    return std::ranges::find_if(line, [](QChar character) { return character != u' ' && character != u'\t'; }) -
           line.begin();
}

QString fingerprint(const QByteArray& bytes, int digits) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits));
}

} // namespace vivalab
