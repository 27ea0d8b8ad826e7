#pragma once

#include "app/render/theme/theme.h"

#include <QObject>
#include <QSize>

namespace vivalab::ui {

/// The theme in force, for the whole application.
class Appearance : public QObject {
    Q_OBJECT
public:
    /// The first call also sets the application's style and font.
    static Appearance& shared();

    const render::Theme& theme() const { return *m_theme; }
    void setDark(bool dark);

    /// The size of card text, headings, typed answers and the editor, in per cent.
    int zoom() const { return m_zoom; }
    int zoomed(int pixels) const { return (pixels * m_zoom + 50) / 100; }
    /// Takes the nearest step.
    void setZoom(int percent);
    static constexpr int zoomStep = 10;
    static constexpr int leastZoom = 80;
    static constexpr int mostZoom = 200;

    /// Controls and labels follow the zoom as far as the window has room for them.
    int scale() const { return m_scale; }
    int scaled(int pixels) const { return (pixels * m_scale + 50) / 100; }
    void setRoom(QSize window);
    /// Every page fits this at a scale of 100.
    static constexpr QSize leastRoom{960, 500};

    /// Whether the desktop's own colours were dark when the application started.
    bool desktopIsDark() const { return m_desktopIsDark; }

signals:
    void changed(const vivalab::render::Theme& theme);
    /// The zoom or the scale.
    void zoomChanged();

private:
    Appearance();
    void adopt(int zoom, int roomFor);

    const render::Theme* m_theme = &render::lightTheme();
    int m_zoom = 100;
    int m_roomFor = mostZoom; ///< The largest scale that the window allows.
    int m_scale = 100;
    bool m_desktopIsDark;
};

inline const render::Theme& theme() {
    return Appearance::shared().theme();
}

} // namespace vivalab::ui
