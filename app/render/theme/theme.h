#pragma once

#include <QColor>
#include <QFont>
#include <QList>

namespace vivalab::render {

/// Every colour the app draws with.
struct Theme {
    bool dark = false;
    QColor window;  ///< Behind everything.
    QColor surface; ///< Cards, panes and charts.
    QColor sunken;  ///< Code, tracks and chips.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor onAccent;
    QColor good;
    QColor goodSoft;
    QColor warning;
    QColor warningSoft;
    QColor bad;
    QColor badSoft;
    QList<QColor> series; ///< After Okabe and Ito, so that they stay apart under colour blindness.

    /// For what is disabled.
    QColor faint() const { return dark ? muted.darker(170) : muted.lighter(160); }
};

const Theme& lightTheme();
const Theme& darkTheme();

QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixelSize);

} // namespace vivalab::render
