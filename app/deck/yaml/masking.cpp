#include "app/deck/yaml/masking.h"

#include "app/deck/yaml/lexing.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace vivalab::deck::yaml {
namespace {

/// yaml-cpp ends unquoted text in brackets at a question mark, though YAML allows one there.
constexpr char hiddenQuestionMark = '\xf8';
/// JSON writes a character past U+FFFF as two \u escapes, each of which yaml-cpp refuses.
constexpr char hiddenBackslash = '\xf9';
constexpr size_t escapeLength = 6;

/// The UTF-16 unit of the \u escape at `at`, or 0.
char16_t escapedUnit(std::string_view text, size_t at, char backslash) {
    if (at + escapeLength > text.size() || text[at] != backslash || text[at + 1] != 'u') {
        return 0;
    }
    const std::string_view digits = text.substr(at + 2, escapeLength - 2);
    unsigned unit = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16);
    return char16_t(unit);
}

std::optional<char32_t> surrogatePair(std::string_view text, size_t at, char backslash) {
    const char16_t high = escapedUnit(text, at, backslash);
    const char16_t low = escapedUnit(text, at + escapeLength, backslash);
    if (!QChar::isHighSurrogate(high) || !QChar::isLowSurrogate(low)) {
        return {};
    }
    return QChar::surrogateToUcs4(high, low);
}

} // namespace

std::string masked(std::string_view text) {
    constexpr std::string_view beforeAKey = " \t\n[{,";
    std::string hidden(text);
    for (size_t at = text.find('?', 1); at != npos; at = text.find('?', at + 1)) {
        hidden[at] = beforeAKey.find(text[at - 1]) == npos ? hiddenQuestionMark : '?';
    }
    for (size_t at = text.find('\\'); at != npos; at = text.find('\\', at + 2)) {
        if (surrogatePair(text, at, '\\')) {
            hidden[at] = hidden[at + escapeLength] = hiddenBackslash;
        }
    }
    return hidden;
}

std::string unmasked(std::string text) {
    std::ranges::replace(text, hiddenQuestionMark, '?');
    std::ranges::replace(text, hiddenBackslash, '\\');
    return text;
}

QString unmaskedInDoubleQuotes(std::string_view source) {
    const auto restored = [](std::string_view part) { return QString::fromStdString(unmasked(std::string(part))); };
    QString text;
    size_t copied = 0;
    for (size_t at = source.find(hiddenBackslash); at != npos; at = source.find(hiddenBackslash, at + 1)) {
        if (const std::optional<char32_t> character = surrogatePair(source, at, hiddenBackslash)) {
            text += restored(source.substr(copied, at - copied)) + QString::fromUcs4(&*character, 1);
            copied = at + 2 * escapeLength;
        }
    }
    return text + restored(source.substr(copied));
}

} // namespace vivalab::deck::yaml
