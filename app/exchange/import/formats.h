#pragma once

#include "app/exchange/import/source.h"

namespace vivalab::importing {

/// CSV or TSV, as a spreadsheet saves it.
void readSpreadsheet(Source& source);

bool hasAnkiHeader(const QString& text);
/// Anki's "Notes in Plain Text", with or without its header lines.
void readAnkiText(Source& source);

/// Markdown, or plain text with Q: and A: lines.
void readNotes(Source& source);

} // namespace vivalab::importing
