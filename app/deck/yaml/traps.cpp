#include "app/deck/yaml/traps.h"

#include "app/deck/report.h"
#include "app/deck/yaml/lexing.h"

#include <QRegularExpression>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <cctype>

namespace vivalab::deck::yaml {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

bool isOneOf(char c, std::string_view characters) {
    return characters.find(c) != npos;
}

Trap backslashTrap(std::string_view text, size_t at) {
    const size_t end = std::max(skipAny(text, at + 1, letters), at + 2);
    return {at, "the backslash in " + quote(toQString(text.substr(at, end - at))) +
                    " starts an escape inside double quotes; use a block scalar (|) or single quotes"};
}

/// `\n` and `\t` are usually meant, so the commands that start with them are told apart by name.
bool isLatexCommand(std::string_view word, bool writerEscapes) {
    static const QRegularExpression command(
        "^(nabla|neq|neg|notin|norm|nolimits|nonumber|newline|nleq|ngeq|nmid|theta|tau|times|top|tanh?|tilde|tfrac|"
        "text(bf|it|rm|tt|sf|style)?|triangle[a-z]*|therefore|tag)$");
    const bool alsoPlainWord = word == "nu" || word == "ne" || word == "not" || word == "to" || word == "tr";
    return alsoPlainWord ? !writerEscapes : command.match(toQString(word)).hasMatch();
}

bool isIntendedEscape(std::string_view body, size_t at, bool writerEscapes) {
    const char escape = charAt(body, at + 1);
    if (escape == 'n' || escape == 't') {
        const size_t end = skipAny(body, at + 1, letters);
        return !isLatexCommand(body.substr(at + 1, end - at - 1), writerEscapes || charAt(body, end) == '.');
    }
    if (isOneOf(escape, "xuU")) {
        return std::isxdigit(uchar(charAt(body, at + 2))) && std::isxdigit(uchar(charAt(body, at + 3)));
    }
    return escape == 'r' ? !isOneOf(charAt(body, at + 2), letters) : isOneOf(escape, "\\\"'/ \n");
}

/// The colon that ends a plain key starting at `at`, or npos.
size_t keyColon(std::string_view text, size_t at) {
    for (; charAt(text, at) != '\n'; ++at) {
        if (text[at] == ':' && isSpace(charAt(text, at + 1))) {
            return at;
        }
        if (text[at] == ' ' && charAt(text, at + 1) == '#') {
            break;
        }
    }
    return npos;
}

/// Whether a quoted scalar runs over a line that reads as the next key or item, so that a later quote closed it.
bool swallowsStructure(std::string_view text, size_t open, size_t close) {
    const std::string_view body = text.substr(0, close);
    size_t at = body.find('\n', open);
    if (at == npos) {
        return false;
    }
    const size_t start = lineStart(text, open);
    const size_t owner = skipAny(text, start, " -") - start;
    for (; at != npos; at = body.find('\n', at + 1)) {
        const size_t first = skipAny(text, at + 1, " ");
        const size_t indent = first - at - 1;
        const bool aligned = start + owner == open ? indent < owner : indent <= owner;
        if (aligned && (isDash(text, first) || keyColon(text, first) != npos)) {
            return true;
        }
    }
    return false;
}

/// What copying from a web page or a program leaves on a line whose content starts at `at`.
std::optional<Trap> pastingTrap(std::string_view text, size_t at) {
    if (at == lineStart(text, at) && text.substr(at).starts_with("```")) {
        return Trap{at, "this line is a Markdown code fence, not YAML; remove it"};
    }
    if (at == skipAny(text, lineStart(text, at), " ") && text.substr(at).starts_with("//")) {
        return Trap{at, "a comment starts with #, not //"};
    }
    const size_t end = text.find_first_of(": \n", at);
    if (charAt(text, end) == ':' && text.substr(end + 1).starts_with(noBreakSpace)) {
        return Trap{end + 1, "a no-break space (U+00A0) follows this key; type an ordinary space"};
    }
    return {};
}

/// Reads block YAML line by line, as its writer saw it, up to the first mistake.
class TrapFinder {
public:
    explicit TrapFinder(std::string_view text) : m_text(text) {}

    std::optional<Trap> findUpTo(size_t last) {
        for (; m_at <= last && m_at < m_text.size(); m_at = lineEnd(m_text, m_at) + 1) {
            if (auto trap = readLine()) {
                return trap;
            }
        }
        return {};
    }

private:
    enum class Open { Nothing, PlainText, BlockText };

    std::optional<Trap> readLine() {
        const size_t start = m_at;
        m_at = skipAny(m_text, start, " ");
        const bool continues = m_open != Open::Nothing && m_at - start > m_owner;
        if (isOneOf(charAt(m_text, m_at), "\n#") || (continues && m_open == Open::BlockText)) {
            return {};
        }
        if (auto trap = indentationTrap(m_text, m_at)) {
            return trap;
        }
        if (continues) {
            return colonTrap("; if this line is a key, indent it like its neighbours");
        }
        m_open = Open::Nothing;
        while (isDash(m_text, m_at)) {
            m_owner = m_at - start;
            m_at = skipAny(m_text, m_at + 1, " ");
        }
        if (auto trap = pastingTrap(m_text, m_at)) {
            return trap;
        }
        const size_t colon = keyColon(m_text, m_at);
        if (colon != npos && !isOneOf(charAt(m_text, m_at), "\"'[{*`@")) {
            m_owner = m_at - start;
            m_at = skipAny(m_text, colon + 1, " \t");
        }
        return readValue();
    }

    std::optional<Trap> readValue() {
        if (charAt(m_text, m_at) == '&') {
            m_at = skipAny(m_text, nameEnd(m_text, m_at), " ");
        }
        const char first = charAt(m_text, m_at);
        if (isOneOf(first, "\n#")) {
            return {};
        }
        if (isOneOf(first, "\"'")) {
            auto trap = quotedTrap(m_text, m_at);
            return trap ? trap : endValue(closingQuote(m_text, m_at) + 1);
        }
        if (isOneOf(first, "[{")) {
            const size_t close = closingBracket(m_text, m_at);
            if (close == npos) {
                return Trap{m_at,
                            QString("this %1 never closes, or a quote inside it does not; if it is text, ").arg(first) +
                                quoteItAdvice()};
            }
            return endValue(close + 1);
        }
        if (isOneOf(first, "|>")) {
            m_open = Open::BlockText;
            return endValue(skipAny(m_text, m_at + 1, "+-123456789"));
        }
        if (first == '*' && charAt(m_text, m_at + 1) != '*') {
            return endValue(nameEnd(m_text, m_at));
        }
        if (isOneOf(first, "*`@%,]}") || (isOneOf(first, "-?") && isSpace(charAt(m_text, m_at + 1)))) {
            return startTrap();
        }
        m_open = Open::PlainText;
        return colonTrap({});
    }

    std::optional<Trap> endValue(size_t end) {
        const size_t next = skipAny(m_text, end, " \t");
        const char after = charAt(m_text, next);
        if (after == ',' && m_text[end - 1] == '}') {
            return Trap{next, "stray comma; start each item of a list with '- ', and put no comma after it"};
        }
        if (!isOneOf(after, "\n#") && (after != ':' || m_text[m_at] == '*')) {
            return startTrap();
        }
        m_at = next;
        return {};
    }

    Trap startTrap() const {
        if (m_text[m_at] == ',') {
            return {m_at, "stray comma; remove it, or if it starts a text, " + quoteItAdvice()};
        }
        return {m_at, QString("text that starts with %1 is read as YAML syntax; ").arg(m_text[m_at]) + quoteItAdvice()};
    }

    std::optional<Trap> colonTrap(const QString& alternative) const {
        const size_t colon = keyColon(m_text, m_at);
        if (colon == npos) {
            return {};
        }
        return Trap{colon, "a colon inside text is read as the end of a key; " + quoteItAdvice() + alternative};
    }

    std::string_view m_text;
    size_t m_at = 0;
    size_t m_owner = 0; ///< The column of the last key or dash; deeper lines continue its text.
    Open m_open = Open::Nothing;
};

QString reword(const std::string& complaint) {
    namespace Message = YAML::ErrorMsg;
    if (complaint.starts_with(Message::UNKNOWN_ANCHOR)) {
        return "* starts an alias, but no readable anchor of this name comes before it; if it is text, " +
               quoteItAdvice();
    }
    if (complaint == Message::END_OF_MAP || complaint == Message::END_OF_SEQ || complaint == Message::BLOCK_ENTRY ||
        complaint == Message::MAP_VALUE) {
        return "this line does not fit the ones above; check its indentation, and that each key ends in ': '";
    }
    if (complaint == Message::END_OF_MAP_FLOW || complaint == Message::END_OF_SEQ_FLOW) {
        return "expected a comma or a closing bracket; inside [ ] and { }, quote text that has punctuation";
    }
    return "invalid YAML (" + QString::fromStdString(complaint) + "); if this is text, " + quoteItAdvice();
}

} // namespace

QString quoteItAdvice() {
    return "put the whole text in single quotes or in a block scalar (|)";
}

std::optional<Trap> quotedTrap(std::string_view text, size_t open, bool isJson) {
    const size_t close = closingQuote(text, open);
    if (close == npos || swallowsStructure(text, open, close)) {
        return Trap{open, "this quote never closes"};
    }
    if (text[open] == '"') {
        const std::string_view body = text.substr(open, close - open);
        const bool writerEscapes = body.find("\\\\") != npos;
        for (size_t at = body.find('\\'); at != npos; at = body.find('\\', at + 2)) {
            const bool jsonLineBreak = isJson && charAt(body, at + 1) == 'n';
            if (!jsonLineBreak && !isIntendedEscape(body, at, writerEscapes)) {
                return backslashTrap(text, open + at);
            }
        }
    }
    return {};
}

std::optional<Trap> indentationTrap(std::string_view text, size_t at) {
    const size_t first = skipAny(text, lineStart(text, at), " -");
    if (charAt(text, first) == '\t') {
        return Trap{first, "a tab is used as indentation; indent with spaces"};
    }
    if (text.substr(first).starts_with(noBreakSpace)) {
        return Trap{first, "a no-break space (U+00A0) is used as indentation; indent with ordinary spaces"};
    }
    return {};
}

std::optional<Trap> commentTrap(std::string_view text, size_t start, std::string_view value) {
    // The value differs from its source only in white space, where lines were folded.
    size_t end = start;
    for (const char c : value) {
        if (!isSpace(c)) {
            end = std::min(text.find(c, end), text.size() - 1) + 1;
        }
    }
    const size_t hash = skipAny(text, end, " \t");
    if (charAt(text, hash) != '#') {
        return {};
    }
    const char next = charAt(text, hash + 1);
    const bool midSentence = value.find(' ') != npos && !isOneOf(value.back(), ".?!");
    if (std::isdigit(uchar(next)) || (hash == end + 1 && (!isSpace(next) || midSentence))) {
        return Trap{hash, "the rest of this line, from #, is a comment; to keep it, " + quoteItAdvice()};
    }
    return {};
}

Trap explainSyntaxError(std::string_view text, size_t offset, const std::string& complaint) {
    if (auto trap = TrapFinder(text).findUpTo(offset)) {
        return *trap;
    }
    const size_t backslash = text.rfind('\\', offset == 0 ? 0 : offset - 1);
    if (backslash != npos &&
        (complaint.starts_with(YAML::ErrorMsg::INVALID_ESCAPE) || complaint == YAML::ErrorMsg::INVALID_HEX)) {
        return backslashTrap(text, backslash);
    }
    return {offset, reword(complaint)};
}

} // namespace vivalab::deck::yaml
