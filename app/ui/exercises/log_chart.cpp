#include "app/ui/exercises/log_chart.h"

#include "app/evidence/debugging.h"
#include "app/evidence/live_experiment.h"
#include "app/render/chart/chart_view.h"
#include "app/render/experiment/experiment_plot.h"
#include "app/ui/widgets/chart.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"

namespace vivalab::ui {

QWidget* logChart(const deck::Debug& debug, const deck::Log& log, quint32 seed, bool revealed) {
    deck::Diagnostics problems;
    const std::optional<evidence::ResolvedClaim> resolved = evidence::resolveLog(debug, log, seed, revealed, problems);
    if (!resolved) {
        return noteFrame("bad", column({paragraph(deck::formatDiagnostic(problems.value(0)), "detail")}));
    }
    const int height = revealed ? 270 : 236;
    auto* view = named("log." + log.id, chartView(height));
    view->setMinimumWidth(240);
    fixHeight(view, height);
    auto* run = new evidence::LiveExperiment(view);
    const auto draw = [view, run, chart = resolved->chart, title = log.title] {
        render::Plot plot = render::experimentPlot(run->experiment(), run->result(), chart);
        plot.title = title;
        plot.markers.clear();
        if (plot.traces.size() == 1) {
            plot.traces.first().label.clear(); // The axis says it.
        }
        view->setPlot(std::move(plot));
    };
    QObject::connect(run, &evidence::LiveExperiment::updated, view, draw);
    run->start(resolved->experiment);
    draw();
    return frame("card", column({view}), {6, 5, 6, 3});
}

} // namespace vivalab::ui
