#pragma once

#include <QString>

namespace vivalab::importing {

/// The small HTML of an Anki field as Markdown: lines, lists, emphasis, code, images, links and math. What is not a
/// tag of HTML, such as `<eos>` or `vector<T>`, stays as typed.
QString htmlToMarkdown(const QString& html);

/// Whether text that does not say so is surely HTML.
bool looksLikeHtml(const QString& text);

/// The Markdown for the attributes of an <img>.
QString imageFromHtml(const QString& attributes);

} // namespace vivalab::importing
