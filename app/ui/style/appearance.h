#pragma once

#include "app/render/theme/theme.h"

#include <QObject>

#include <functional>

namespace vivalab::ui {

/// The theme in force, for the whole application.
class Appearance : public QObject {
    Q_OBJECT
public:
    /// The first call also sets the application's style and font.
    static Appearance& shared();

    const render::Theme& theme() const { return *m_theme; }
    void setDark(bool dark);

    /// The size of card text, typed answers and the editor, in per cent.
    int zoom() const { return m_zoom; }
    int zoomed(int pixels) const { return (pixels * m_zoom + 50) / 100; }
    /// Takes the nearest step.
    void setZoom(int percent);
    static constexpr int zoomStep = 10;
    static constexpr int leastZoom = 80;
    static constexpr int mostZoom = 200;

    /// Whether the desktop's own colours were dark when the application started.
    bool desktopIsDark() const { return m_desktopIsDark; }

signals:
    void changed(const vivalab::render::Theme& theme);
    void zoomChanged();

private:
    Appearance();

    const render::Theme* m_theme = &render::lightTheme();
    int m_zoom = 100;
    bool m_desktopIsDark;
};

inline const render::Theme& theme() {
    return Appearance::shared().theme();
}

/// Gives a widget and all within it the style sheet, now and after each change. Qt then polishes every one of them
/// again, so each page is dressed by itself, and a hidden one waits until it is shown.
void dress(QWidget* widget);

/// Calls `apply` with the size as zoomed, now and after each change, for as long as `owner` lives.
void followZoom(QObject* owner, int pixels, const std::function<void(int)>& apply);

/// The same for the size of a widget's font.
void zoomFont(QWidget* widget, int pixels);

/// Keeps a view that has setTheme() in step with the application.
template <typename View>
View* followingTheme(View* view) {
    QObject::connect(&Appearance::shared(), &Appearance::changed, view, &View::setTheme);
    return view;
}

} // namespace vivalab::ui
