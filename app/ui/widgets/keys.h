#pragma once

#include <QKeySequence>

// Qt makes Ctrl the Command key on a Mac, where these would then hide the app, or move by a word.
namespace vivalab::ui {

#ifdef Q_OS_MACOS
inline constexpr QKeyCombination hintKey = Qt::CTRL | Qt::Key_I;
inline constexpr QKeyCombination backKey = Qt::CTRL | Qt::Key_BracketLeft;
inline constexpr QKeyCombination forwardKey = Qt::CTRL | Qt::Key_BracketRight;
#else
inline constexpr QKeyCombination hintKey = Qt::CTRL | Qt::Key_H;
inline constexpr QKeyCombination backKey = Qt::ALT | Qt::Key_Left;
inline constexpr QKeyCombination forwardKey = Qt::ALT | Qt::Key_Right;
#endif

/// As this system writes it.
inline QString keyName(const QKeySequence& keys) {
    return keys.toString(QKeySequence::NativeText)
        .replace("Return", "Enter")
        .replace("Left", "←")
        .replace("Right", "→");
}

} // namespace vivalab::ui
