#include "app/render/chart/chart_view.h"

#include "app/render/chart/chart_painter.h"
#include "app/render/chart/readout.h"

#include <QKeyEvent>
#include <QPainter>

namespace vivalab::render {

struct ChartView::State {
    Theme theme;
    Plot plot;
    Figure figure;
    bool titleVisible = true;
    double scale = 1;
    SeriesLayer series;
    std::optional<ChartLayout> layout;
    std::optional<QPointF> crosshair; ///< In data coordinates.

    const ChartLayout& layoutAt(QSizeF size) {
        size /= scale;
        if (!layout || layout->size != size) {
            layout.emplace(figure, size, titleVisible);
        }
        return *layout;
    }

    std::optional<Readout> readout(QSizeF size) {
        return crosshair ? readAt(figure, layoutAt(size), *crosshair) : std::nullopt;
    }
};

ChartView::ChartView(const Theme& theme, QWidget* parent) : QWidget(parent), m_state(std::make_unique<State>()) {
    m_state->theme = theme;
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Chart"));
}

ChartView::~ChartView() = default;

void ChartView::setPlot(Plot plot) {
    if (plot.title != m_state->plot.title) {
        setAccessibleName(tr("Chart: %1").arg(plot.title));
        m_state->crosshair.reset();
    }
    m_state->figure = Figure(plot);
    m_state->plot = std::move(plot);
    m_state->layout.reset();
    update();
}

const Plot& ChartView::plot() const {
    return m_state->plot;
}

void ChartView::setTheme(const Theme& theme) {
    m_state->theme = theme;
    update();
}

void ChartView::setTitleVisible(bool visible) {
    m_state->titleVisible = visible;
    m_state->layout.reset();
    update();
}

void ChartView::setScale(double scale) {
    m_state->scale = scale;
    update();
}

QString ChartView::hoverText() const {
    const std::optional<Readout> readout = m_state->readout(size());
    return readout ? readout->text() : QString();
}

QSize ChartView::sizeHint() const {
    return {460, 300};
}

QSize ChartView::minimumSizeHint() const {
    return {220, 160};
}

void ChartView::moveCrosshair(std::optional<QPointF> position) {
    m_state->crosshair = position;
    update();
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/) {
    moveCrosshair(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    std::optional<QPointF> position;
    if (const std::optional<Readout> readout = m_state->readout(size())) {
        position = {readout->x, readout->rows.value(0).y};
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveCrosshair(stepAlong(m_state->figure, position, key == Qt::Key_Right ? 1 : -1));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        moveCrosshair(stepAlong(m_state->figure, std::nullopt, key == Qt::Key_Home ? 1 : -1));
    } else if (position && !m_state->figure.heat.cells.empty() && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        moveCrosshair(*position + QPointF(0, key == Qt::Key_Down ? 1 : -1));
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    setAccessibleDescription(hoverText());
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    moveCrosshair(std::nullopt);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const ChartLayout& layout = m_state->layoutAt(size());
    const QPointF position = event->position() / m_state->scale;
    const bool inside = layout.area.adjusted(-4, -4, 4, 4).contains(position);
    moveCrosshair(inside ? std::optional(layout.toValue(position)) : std::nullopt);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = m_state->theme;
    const ChartLayout& layout = m_state->layoutAt(size());
    painter.scale(m_state->scale, m_state->scale);
    paintChart(painter, m_state->figure, layout, theme, m_state->series);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF({}, layout.size).adjusted(1, 1, -1, -1), 6, 6);
    }
    if (const std::optional<Readout> readout = m_state->readout(size())) {
        paintReadout(painter, *readout, m_state->figure.kind, layout, theme);
    }
}

} // namespace vivalab::render
