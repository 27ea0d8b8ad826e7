#pragma once

#include "app/exchange/export/exporter.h"

namespace vivalab::exchange {

/// Writes cards as a printable PDF, and runs one claim of each for its chart.
class CheatSheetExport : public Exporter {
public:
    using Exporter::Exporter;

    void start(const QList<deck::Card>& cards, const QString& subtitle, const QString& path) {
        Exporter::start({.cards = cards, .subtitle = subtitle}, sheetWriter, path);
    }
};

} // namespace vivalab::exchange
