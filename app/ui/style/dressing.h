#pragma once

#include "app/ui/style/appearance.h"

#include <QWidget>

#include <functional>

// How widgets follow a change of appearance without holding up the window.
namespace vivalab::ui {

/// Runs `update` at once if the widget is in sight. Otherwise it waits its turn, one to a pass of the event loop.
void updateInTurn(QWidget* widget, const std::function<void()>& update);

/// Gives a widget and all within it the style sheet, now and after each change. Qt then polishes every one of them
/// again in one go, so each page is dressed by itself, and a very long one in pieces.
void dress(QWidget* widget);

template <typename Widget>
Widget* dressed(Widget* widget) {
    dress(widget);
    return widget;
}

/// Keeps a view that has setTheme() in step with the application.
template <typename View>
View* followingTheme(View* view) {
    QObject::connect(&Appearance::shared(), &Appearance::changed, view,
                     [view] { updateInTurn(view, [view] { view->setTheme(theme()); }); });
    return view;
}

} // namespace vivalab::ui
