#include "app/ui/widgets/timer_dial.h"

#include "app/ui/style/zoom.h"

#include <QPainter>

namespace vivalab::ui {

using namespace std::chrono;

QString formatClock(milliseconds time) {
    const auto whole = duration_cast<seconds>(time).count();
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

TimerDial::TimerDial() {
    fixWidth(this, 116);
    fixHeight(this, 42);
    setAccessibleName("Timer");
}

void TimerDial::setTime(milliseconds elapsed, milliseconds limit, State state) {
    m_elapsed = elapsed;
    m_limit = limit;
    m_state = state;
    if (const QString spoken = text() + " " + caption(); spoken != accessibleDescription()) {
        setAccessibleDescription(spoken);
    }
    update();
}

QString TimerDial::text() const {
    if (m_state == State::Stopped) {
        return formatClock(m_elapsed);
    }
    return overtime() ? "+" + formatClock(m_elapsed - m_limit) : formatClock(ceil<seconds>(m_limit - m_elapsed));
}

QString TimerDial::caption() const {
    if (m_state == State::Running) {
        return overtime() ? "overtime" : m_typing ? "left to type" : "left";
    }
    return m_state == State::Paused ? "paused" : "of " + formatClock(m_limit);
}

void TimerDial::paintEvent(QPaintEvent* /*event*/) {
    const double used = duration<double>(m_elapsed) / m_limit;
    const QColor running = used > 0.8 ? theme().warning : theme().accent;
    const QColor colour = overtime() ? theme().bad : m_state == State::Running ? running : theme().muted;
    const double arc = overtime() ? -std::min(used - 1, 1.0) : std::max(1 - used, 0.0);
    const QRectF ring(4, 5, 32, 32);
    constexpr int sixteenthsInTurn = 360 * 16;

    QPainter painter(this);
    const double scale = Appearance::shared().scale() / 100.0;
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().border, 4));
    painter.drawEllipse(ring);
    painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, sixteenthsInTurn / 4, static_cast<int>(arc * sixteenthsInTurn));

    painter.setPen(overtime() ? theme().bad : theme().text);
    painter.setFont(render::textFont(19, QFont::DemiBold));
    painter.drawText(QPointF(48, 21), text());
    painter.setPen(theme().muted);
    painter.setFont(render::textFont(12));
    painter.drawText(QPointF(48, 37), caption());
}

} // namespace vivalab::ui
