#include "app/ui/style/zoom.h"

namespace vivalab::ui {
namespace {

void followSizes(QObject* owner, const std::function<void()>& update) {
    update();
    QObject::connect(&Appearance::shared(), &Appearance::zoomChanged, owner, update);
}

} // namespace

void followZoom(QObject* owner, int pixels, const std::function<void(int)>& apply) {
    followSizes(owner, [pixels, apply] { apply(Appearance::shared().zoomed(pixels)); });
}

void followScale(QObject* owner, int pixels, const std::function<void(int)>& apply) {
    followSizes(owner, [pixels, apply] { apply(Appearance::shared().scaled(pixels)); });
}

void zoomFont(QWidget* widget, int pixels) {
    // A font set directly would be lost each time the window's style sheet is replaced.
    followZoom(widget, pixels, [widget](int size) {
        widget->setStyleSheet(QString("%1 { font-size: %2px; }").arg(widget->metaObject()->className()).arg(size));
    });
}

void fixWidth(QWidget* widget, int pixels) {
    followScale(widget, pixels, [widget](int size) { widget->setFixedWidth(size); });
}

void fixHeight(QWidget* widget, int pixels) {
    followScale(widget, pixels, [widget](int size) { widget->setFixedHeight(size); });
}

} // namespace vivalab::ui
