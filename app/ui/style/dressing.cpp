#include "app/ui/style/dressing.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QRegularExpression>
#include <QTimer>

namespace vivalab::ui {
namespace {

QString sheetFor(const Appearance& appearance) {
    const render::Theme& theme = appearance.theme();
    QFile file(":/theme/app.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any other that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@window", theme.window},
                                                                        {"@surface", theme.surface},
                                                                        {"@sunken", theme.sunken},
                                                                        {"@border", theme.border},
                                                                        {"@text", theme.text},
                                                                        {"@muted", theme.muted},
                                                                        {"@faint", theme.faint()},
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
    static const QRegularExpression length(R"((\d+)(px|tx))");
    QString sized;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        const int pixels = match.captured(1).toInt();
        sized += sheet.sliced(done, match.capturedStart() - done) +
                 QString::number(match.captured(2) == u"tx" ? appearance.zoomed(pixels) : appearance.scaled(pixels)) +
                 "px";
        done = match.capturedEnd();
    }
    return sized + sheet.sliced(done);
}

const QString& currentSheet() {
    static std::tuple<const render::Theme*, int, int> madeFor;
    static QString sheet;
    const Appearance& appearance = Appearance::shared();
    if (const std::tuple now(&appearance.theme(), appearance.zoom(), appearance.scale());
        std::exchange(madeFor, now) != now) {
        sheet = sheetFor(appearance);
    }
    return sheet;
}

QList<std::pair<QPointer<QWidget>, std::function<void()>>>& waitingUpdates() {
    static QList<std::pair<QPointer<QWidget>, std::function<void()>>> waiting;
    return waiting;
}

void takeTurn() {
    const auto [widget, update] = waitingUpdates().takeFirst();
    if (!waitingUpdates().isEmpty()) {
        QTimer::singleShot(0, QCoreApplication::instance(), takeTurn);
    }
    if (widget) {
        update();
    }
}

class Dresser : public QObject {
public:
    explicit Dresser(QWidget* widget) : QObject(widget), m_widget(widget) {
        widget->installEventFilter(this);
        const auto follow = [this] { updateInTurn(m_widget, [this] { dress(); }); };
        connect(&Appearance::shared(), &Appearance::changed, this, follow);
        connect(&Appearance::shared(), &Appearance::zoomChanged, this, follow);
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
        if (m_widget->styleSheet() != currentSheet()) {
            m_widget->setStyleSheet(currentSheet());
        }
    }

    QWidget* m_widget;
};

} // namespace

void updateInTurn(QWidget* widget, const std::function<void()>& update) {
    if (!widget->visibleRegion().isEmpty()) {
        update();
        return;
    }
    if (waitingUpdates().isEmpty()) {
        QTimer::singleShot(0, QCoreApplication::instance(), takeTurn);
    }
    waitingUpdates().append({widget, update});
}

void dress(QWidget* widget) {
    widget->setFont(QApplication::font()); // It may have been made before the application had one.
    new Dresser(widget);
}

} // namespace vivalab::ui
