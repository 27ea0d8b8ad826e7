#pragma once

#include <QString>

namespace vivalab::deck::yaml {

/// Text as the value that follows "key: " or "- ", without a final line break. It is plain where that is safe, else in
/// single quotes, and a `|` block if it has several lines. Only what none of those can hold, such as a blank at a
/// line's end, takes double quotes.
///
/// `indent` is the number of spaces before each line of a block, and must exceed its key's. The text is trimmed, as
/// the loader would trim it.
QString scalar(const QString& text, int indent);

} // namespace vivalab::deck::yaml
