#pragma once

#include "app/exchange/import/markdown_lines.h"

namespace vivalab::importing {

/// Marks "1. Why?" over an indented answer, and "**1.** Why?", as if they were bold. Lists inside answers look the
/// same, so a run of these starts only where no answer is under way. The other marks must have been found.
void markNumberedQuestions(QList<Line>& lines);

} // namespace vivalab::importing
