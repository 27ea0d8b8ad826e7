#pragma once

#include "app/render/chart/plot.h"
#include "app/render/theme/theme.h"

#include <QWidget>

#include <memory>

namespace vivalab::render {

/// Shows a plot of any kind. It paints no background, and is meant to stand on the theme's surface colour.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(const Theme& theme, QWidget* parent = nullptr);
    ~ChartView() override;

    /// Cheap enough to call for every frame of a running simulation.
    void setPlot(Plot plot);
    const Plot& plot() const;
    void setTheme(const Theme& theme);
    void setTitleVisible(bool visible);
    /// Draws everything this many times as large.
    void setScale(double scale);

    /// What the crosshair shows, a line for the position and one for each trace; empty without a crosshair.
    QString hoverText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void moveCrosshair(std::optional<QPointF> position);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace vivalab::render
