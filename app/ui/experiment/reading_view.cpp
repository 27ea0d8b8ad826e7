#include "app/ui/experiment/reading_view.h"

#include "app/models/profile.h"
#include "app/render/experiment/probe_plot.h"
#include "app/ui/experiment/chart_saving.h"
#include "app/ui/widgets/chart.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

ReadingView::ReadingView(const QString& chart)
    : m_charts(new ChoiceBar("probeChart", {"Stream", "Attention size", "MLP size", "By token"})),
      m_view(chartView(280)),
      m_takeaway(named("takeaway", paragraph({}, "detail"))),
      m_caption(named("readingCaption", paragraph({}, "small"))),
      m_figures(row({}, 12)) {
    m_charts->setCurrent(std::max(0, static_cast<int>(models::probeCharts.indexOf(chart))));
    QPushButton* save = saveChartButton(m_view, m_caption, [this] { return m_reading.model.section('/', -1); });
    fill(this, column({row({m_charts, stretch, save}),
                       noteFrame("accent", column({m_takeaway})),
                       {m_view, 1},
                       m_figures,
                       m_caption},
                      6));
    connect(m_charts, &ChoiceBar::chosen, this, &ReadingView::redraw);
}

void ReadingView::setReading(models::Reading reading) {
    m_reading = std::move(reading);
    clear(m_figures);
    for (const auto& [name, value] : models::headlines(m_reading.trained)) {
        m_figures->addLayout(column({label(value, "strong"), paragraph(name, "small"), stretch}, 0), 1);
    }
    redraw();
}

void ReadingView::redraw() {
    m_view->setPlot(render::probePlot(m_reading, models::probeCharts[m_charts->current()]));
    m_takeaway->setText(models::takeaway(m_reading.trained, models::probeCharts[m_charts->current()]));
    m_takeaway->parentWidget()->setVisible(!m_takeaway->text().isEmpty());
    QStringList facts{m_reading.model, m_reading.architecture, counted(m_reading.ids.size(), "token")};
    facts.removeAll(QString());
    m_caption->setText((QStringList(facts.join(" · ") + ".") + m_reading.notes).join(' '));
    restyle(m_caption, "tone", {});
}

} // namespace vivalab::ui
