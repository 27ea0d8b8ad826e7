#pragma once

#include "app/render/chart/plot.h"
#include "app/render/theme/theme.h"

#include <QRectF>

class QPainter;

namespace vivalab::render {

/// Text as one CSV field, with an apostrophe before it if a spreadsheet would take it for a formula.
QString csvField(QString text);

/// A row for each point of each trace, including those that a chart leaves out. No label can act as a formula.
QString plotToCsv(const Plot& plot);

/// Writes PNG, SVG or CSV, as the extension says. On failure it returns a message and leaves the file as it was.
/// Pictures need a QApplication; the offscreen platform will do.
std::optional<QString> savePlot(const Plot& plot, const Theme& theme, const QString& path);

/// Draws the plot on the theme's surface colour. The painter's units count as screen pixels, so labels are 11 high.
void paintPlot(QPainter& painter, const QRectF& target, const Plot& plot, const Theme& theme);

} // namespace vivalab::render
