#include "app/ui/style/appearance.h"

#include "app/ui/style/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace vivalab::ui {
namespace {

/// What a style sheet cannot say.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_IndicatorWidth || metric == PM_IndicatorHeight
                   ? Appearance::shared().scaled(20)
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox) {
            drawCheckBox(*option, *painter);
        } else if (element != PE_FrameFocusRect) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

private:
    static void drawCheckBox(const QStyleOption& option, QPainter& painter) {
        const bool ticked = option.state.testFlag(State_On);
        const QColor edge = ticked || option.state.testFlag(State_MouseOver) ? theme().accent : theme().muted;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.state.testFlag(State_HasFocus) ? QPen(theme().text, 2) : QPen(edge, 1.2));
        painter.setBrush(ticked ? theme().accent : theme().surface);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
        if (ticked) {
            icon("check", &render::Theme::onAccent).paint(&painter, option.rect.adjusted(3, 3, -3, -3));
        }
        painter.restore();
    }
};

QPalette palette(const render::Theme& theme) {
    QPalette colours(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(role, theme.text);
        colours.setColor(QPalette::Disabled, role, theme.faint());
    }
    colours.setColor(QPalette::Base, theme.surface);
    colours.setColor(QPalette::AlternateBase, theme.sunken);
    colours.setColor(QPalette::PlaceholderText, theme.muted);
    colours.setColor(QPalette::Highlight, theme.accent);
    colours.setColor(QPalette::HighlightedText, theme.onAccent);
    colours.setColor(QPalette::Link, theme.accent);
    return colours;
}

} // namespace

Appearance::Appearance() : m_desktopIsDark(QApplication::palette().color(QPalette::Window).lightness() < 128) {
    QApplication::setStyle(new Style);
    QApplication::setFont(render::textFont(14));
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls); // macOS would skip every button.
    QApplication::setWindowIcon(QIcon(":/icons/vivalab.svg"));
}

Appearance& Appearance::shared() {
    static Appearance appearance;
    return appearance;
}

void Appearance::setZoom(int percent) {
    const int step = (std::clamp(percent, leastZoom, mostZoom) + zoomStep / 2) / zoomStep * zoomStep;
    adopt(step, m_roomFor);
}

void Appearance::setRoom(QSize window) {
    const int percent = std::min(100 * window.width() / leastRoom.width(), 100 * window.height() / leastRoom.height());
    adopt(m_zoom, std::max(100, percent / zoomStep * zoomStep));
}

void Appearance::adopt(int zoom, int roomFor) {
    m_roomFor = roomFor;
    const std::pair before(std::exchange(m_zoom, zoom), std::exchange(m_scale, std::min(zoom, roomFor)));
    if (before != std::pair(m_zoom, m_scale)) {
        emit zoomChanged();
    }
}

void Appearance::setDark(bool dark) {
    m_theme = dark ? &render::darkTheme() : &render::lightTheme();
    QApplication::setPalette(palette(*m_theme));
    emit changed(*m_theme);
}

} // namespace vivalab::ui
