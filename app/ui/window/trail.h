#pragma once

#include "app/ui/place.h"

#include <QList>

#include <optional>

namespace vivalab::ui {

/// The places behind and ahead, as in a browser.
class Trail {
public:
    /// Call it with the place that is being left for a new one.
    void leave(const Place& place);

    bool canGoBack() const { return !m_behind.isEmpty(); }
    bool canGoForward() const { return !m_ahead.isEmpty(); }

    std::optional<Place> back(const Place& here) { return step(m_behind, m_ahead, here); }
    std::optional<Place> forward(const Place& here) { return step(m_ahead, m_behind, here); }

private:
    static std::optional<Place> step(QList<Place>& from, QList<Place>& to, const Place& here);

    QList<Place> m_behind;
    QList<Place> m_ahead;
};

} // namespace vivalab::ui
