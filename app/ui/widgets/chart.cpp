#include "app/ui/widgets/chart.h"

#include "app/ui/style/dressing.h"
#include "app/ui/style/zoom.h"

namespace vivalab::ui {

render::ChartView* chartView(int leastHeight) {
    auto* view = followingTheme(new render::ChartView(theme()));
    followScale(view, leastHeight, [view](int height) {
        view->setScale(Appearance::shared().scale() / 100.0);
        view->setMinimumHeight(height);
    });
    return view;
}

} // namespace vivalab::ui
