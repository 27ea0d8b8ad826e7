#include "app/ui/style/appearance.h"

#include "app/ui/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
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
                   ? 20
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

QColor faint(const render::Theme& theme) {
    return theme.dark ? theme.muted.darker(170) : theme.muted.lighter(160);
}

QString styleSheet(const render::Theme& theme) {
    QFile file(":/theme/app.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any other that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@window", theme.window},
                                                                        {"@surface", theme.surface},
                                                                        {"@sunken", theme.sunken},
                                                                        {"@border", theme.border},
                                                                        {"@text", theme.text},
                                                                        {"@muted", theme.muted},
                                                                        {"@faint", faint(theme)},
                                                                        {"@onAccent", theme.onAccent},
                                                                        {"@accentSoft", theme.accentSoft},
                                                                        {"@accentHover", theme.accent.lighter(110)},
                                                                        {"@accent", theme.accent},
                                                                        {"@goodSoft", theme.goodSoft},
                                                                        {"@good", theme.good},
                                                                        {"@warningSoft", theme.warningSoft},
                                                                        {"@warning", theme.warning},
                                                                        {"@badSoft", theme.badSoft},
                                                                        {"@bad", theme.bad}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

QPalette palette(const render::Theme& theme) {
    QPalette colours(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(role, theme.text);
        colours.setColor(QPalette::Disabled, role, faint(theme));
    }
    colours.setColor(QPalette::Base, theme.surface);
    colours.setColor(QPalette::AlternateBase, theme.sunken);
    colours.setColor(QPalette::PlaceholderText, theme.muted);
    colours.setColor(QPalette::Highlight, theme.accent);
    colours.setColor(QPalette::HighlightedText, theme.onAccent);
    colours.setColor(QPalette::Link, theme.accent);
    return colours;
}

/// Keeps its widget's style sheet current whenever the widget is shown.
class Dresser : public QObject {
public:
    explicit Dresser(QWidget* widget) : QObject(widget), m_widget(widget) {
        widget->installEventFilter(this);
        connect(&Appearance::shared(), &Appearance::changed, this, [this] {
            if (m_widget->isVisible()) {
                dress();
            }
        });
        dress();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            dress();
        }
        return false;
    }

private:
    void dress() {
        if (std::exchange(m_worn, &theme()) != &theme()) {
            m_widget->setStyleSheet(styleSheet(theme()));
        }
    }

    QWidget* m_widget;
    const render::Theme* m_worn = nullptr;
};

} // namespace

Appearance::Appearance() : m_desktopIsDark(QApplication::palette().color(QPalette::Window).lightness() < 128) {
    QApplication::setStyle(new Style);
    QApplication::setFont(render::textFont(14));
    QApplication::setWindowIcon(QIcon(":/icons/vivalab.svg"));
}

Appearance& Appearance::shared() {
    static Appearance appearance;
    return appearance;
}

void Appearance::setZoom(int percent) {
    const int step = (std::clamp(percent, leastZoom, mostZoom) + zoomStep / 2) / zoomStep * zoomStep;
    if (std::exchange(m_zoom, step) != step) {
        emit zoomChanged();
    }
}

void Appearance::setDark(bool dark) {
    m_theme = dark ? &render::darkTheme() : &render::lightTheme();
    QApplication::setPalette(palette(*m_theme));
    emit changed(*m_theme);
}

void dress(QWidget* widget) {
    widget->setFont(QApplication::font()); // It may have been made before the application had one.
    new Dresser(widget);
}

void followZoom(QObject* owner, int pixels, const std::function<void(int)>& apply) {
    const auto update = [pixels, apply] { apply(Appearance::shared().zoomed(pixels)); };
    update();
    QObject::connect(&Appearance::shared(), &Appearance::zoomChanged, owner, update);
}

void zoomFont(QWidget* widget, int pixels) {
    // A font set directly would be lost each time the window's style sheet is replaced.
    followZoom(widget, pixels, [widget](int size) {
        widget->setStyleSheet(QString("%1 { font-size: %2px; }").arg(widget->metaObject()->className()).arg(size));
    });
}

} // namespace vivalab::ui
