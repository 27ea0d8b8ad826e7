#include "app/ui/window/trail.h"

namespace vivalab::ui {

void Trail::leave(const Place& place) {
    constexpr qsizetype longest = 100;
    m_ahead.clear();
    if (m_behind.isEmpty() || m_behind.back() != place) {
        m_behind.append(place);
    }
    if (m_behind.size() > longest) {
        m_behind.removeFirst();
    }
}

std::optional<Place> Trail::step(QList<Place>& from, QList<Place>& to, const Place& here) {
    while (!from.isEmpty()) {
        if (Place next = from.takeLast(); next != here) {
            to.append(here);
            return next;
        }
    }
    return {};
}

} // namespace vivalab::ui
