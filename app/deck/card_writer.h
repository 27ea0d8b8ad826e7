#pragma once

#include <QString>

namespace vivalab::deck {

/// The first words of a text, fit for an id or a file name: "Why Adam's β₂?" gives "why-adams-β2". Latin letters lose
/// their accents and other scripts are kept. It has at most 48 characters, and none if the text has no letter or digit.
QString slug(const QString& text);

} // namespace vivalab::deck
