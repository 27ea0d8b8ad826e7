#pragma once

#include "app/render/chart/chart_view.h"

namespace vivalab::ui {

/// A chart that follows the theme and the scale of controls, with the height that it needs at the usual scale.
render::ChartView* chartView(int leastHeight);

} // namespace vivalab::ui
