#pragma once

#include <QStringDecoder>

#include <optional>

namespace vivalab {

struct DecodedText {
    QString text;               ///< Without a byte order mark.
    std::optional<int> badLine; ///< The first, from 1, that is not text in this encoding.
};

/// Reads UTF-8, or what a byte order mark says.
DecodedText decodeText(QByteArrayView bytes);
/// For an encoding that the user has named. The decoder must be valid, and have been made with `decodingFlags`.
DecodedText decodeText(QByteArrayView bytes, QStringDecoder decoder);

/// Bad bytes become NUL, which no text holds, and a character that is cut short at the end is bad too.
inline constexpr QStringConverter::Flags decodingFlags =
    QStringConverter::Flag::ConvertInvalidToNull | QStringConverter::Flag::Stateless;

struct TidyText {
    QString text;        ///< Every line ends in one \n, with no blanks before it.
    int controlLine = 0; ///< Of the first control character, or 0. Each has become a space.
    int controlColumn = 0;
};

/// Evens out what differs between systems and editors, and cannot be seen.
TidyText tidied(QString text);

QString capitalized(const QString& text);

/// The first hex digits of the SHA-256.
QString fingerprint(const QByteArray& bytes, int digits);

/// The number of spaces and tabs that the line starts with.
qsizetype indentOf(QStringView line);

} // namespace vivalab
