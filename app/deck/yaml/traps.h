#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

/// Recognises the ways in which YAML misreads what people type, and words the cure.
namespace vivalab::deck::yaml {

struct Trap {
    size_t offset = 0;
    QString message;
};

/// Ends the messages about text that YAML takes for syntax.
QString quoteItAdvice();

/// A quote that never closes, or LaTeX in double quotes, in the scalar that opens at `open`. JSON has no other way to
/// write a line break, so there `\n` is never taken for LaTeX.
std::optional<Trap> quotedTrap(std::string_view text, size_t open, bool isJson = false);

/// A tab or no-break space in the indentation of the line that holds `at`.
std::optional<Trap> indentationTrap(std::string_view text, size_t at);

/// A comment that looks like the rest of the plain scalar `value`, which starts at `start`.
std::optional<Trap> commentTrap(std::string_view text, size_t start, std::string_view value);

/// The likely cause of yaml-cpp's `complaint` at `offset`, which is often lines after the mistake.
Trap explainSyntaxError(std::string_view text, size_t offset, const std::string& complaint);

} // namespace vivalab::deck::yaml
