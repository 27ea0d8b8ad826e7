#include "app/ui/window/remembered.h"

#include "app/ui/style/appearance.h"

#include <QScreen>

namespace vivalab::ui {

void keepAppearance(QSettings& preferences, QObject* owner) {
    Appearance& appearance = Appearance::shared();
    appearance.setDark(preferences.value("theme", appearance.desktopIsDark() ? "dark" : "light") == "dark");
    const int zoom = preferences.value("zoom").toInt();
    appearance.setZoom(zoom > 0 ? zoom : 100);
    QObject::connect(&appearance, &Appearance::changed, owner,
                     [&preferences] { preferences.setValue("theme", theme().dark ? "dark" : "light"); });
    QObject::connect(&appearance, &Appearance::zoomChanged, owner,
                     [&] { preferences.setValue("zoom", appearance.zoom()); });
}

void restoreWindow(const QSettings& preferences, QWidget& window) {
    // A frame's size is unknown until the window shows. This is room for the largest usual one.
    constexpr QMargins frame(4, 48, 4, 8);
    const bool restored = window.restoreGeometry(preferences.value("geometry").toByteArray());
    const QRect room = window.screen()->availableGeometry() - frame;
    if (!restored) {
        window.resize(QSize(1360, 860).boundedTo(room.size()));
    } else if (!window.isMaximized() && !window.isFullScreen() && !room.contains(window.geometry())) {
        const QSize size = window.size().boundedTo(room.size());
        const int left = std::clamp(window.geometry().left(), room.left(), room.left() + room.width() - size.width());
        const int top = std::clamp(window.geometry().top(), room.top(), room.top() + room.height() - size.height());
        window.setGeometry({{left, top}, size});
    }
}

void savePlace(QSettings& preferences, const Place& place, QDate today) {
    preferences.setValue("place/page", pageTitles().at(static_cast<int>(place.page)));
    preferences.setValue("place/subject", place.subject);
    preferences.setValue("place/day", today.toString(Qt::ISODate));
}

Place savedPlace(const QSettings& preferences, QDate today) {
    const qsizetype page = pageTitles().indexOf(preferences.value("place/page").toString());
    if (page <= static_cast<int>(Page::Practice) ||
        preferences.value("place/day").toString() != today.toString(Qt::ISODate)) {
        return {};
    }
    return {static_cast<Page>(page), preferences.value("place/subject").toString()};
}

} // namespace vivalab::ui
