#pragma once

#include <QString>

namespace vivalab::importing {

/// Markdown that shows the text as it was typed, a paragraph for each line. Only `$…$`, `$$…$$`, `\(…\)` and `\[…\]`
/// change, into math.
QString typedToMarkdown(const QString& text);

/// Markdown with its `\(…\)` and `\[…\]` math put between dollars. Code is left alone.
QString withDollarMath(const QString& markdown);

} // namespace vivalab::importing
