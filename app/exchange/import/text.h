#pragma once

#include <QRegularExpression>

#include <functional>
#include <optional>

/// Rewriting text as the Markdown of cards.
namespace vivalab::importing {

using Pattern = QRegularExpression;
using Match = QRegularExpressionMatch;
using Rewrite = std::function<QString(const Match&)>;

/// Markdown whose code spans and fenced code are turned into letters, so that positions stay and no pattern matches.
QString withCodeMasked(const QString& text);

QString replaced(const QString& text, const Pattern& pattern, const Rewrite& rewrite);
/// The matches are in a copy whose code is masked, so `rewrite` reads them with captured().
QString replacedOutsideCode(const QString& markdown, const Pattern& pattern, const Rewrite& rewrite);
QString replacedOutsideCode(const QString& markdown, const Pattern& pattern, const char* replacement);
/// The stretch of `text` where a group matched.
QString captured(const QString& text, const Match& match, int group = 0);
Pattern caseless(const QString& pattern);
/// Markdown that shows the text as it was typed, a paragraph for each line. Only `$…$`, `$$…$$`, `\(…\)` and `\[…\]`
/// change, into math.
QString typedToMarkdown(const QString& text);
/// Markdown with its `\(…\)` and `\[…\]` math put between dollars. Code is left alone.
QString withDollarMath(const QString& markdown);

inline constexpr qsizetype deepestHtml = 500;

/// Keeps lines, lists, emphasis, code, images, links and math. What is not a tag, such as `<eos>` or `vector<T>`, stays
/// as typed. Nothing if more than `deepestHtml` tags are open at once.
std::optional<QString> htmlToMarkdown(const QString& html);

} // namespace vivalab::importing
