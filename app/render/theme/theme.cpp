#include "app/render/theme/theme.h"

namespace vivalab::render {

const Theme& lightTheme() {
    static const Theme theme{
        .dark = false,
        .window = 0xf6f5f1,
        .surface = 0xffffff,
        .sunken = 0xedebe5,
        .border = 0xdedbd3,
        .text = 0x1d2129,
        .muted = 0x5f6673,
        .accent = 0x3b54d4,
        .accentSoft = 0xe8ebfb,
        .onAccent = 0xffffff,
        .good = 0x12724b,
        .goodSoft = 0xe2f3ea,
        .warning = 0x8f5600,
        .warningSoft = 0xfcf0d9,
        .bad = 0xb7332a,
        .badSoft = 0xfbe8e5,
        .series = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xc98a00, 0x56b4e9},
    };
    return theme;
}

const Theme& darkTheme() {
    static const Theme theme{
        .dark = true,
        .window = 0x14161c,
        .surface = 0x1d2029,
        .sunken = 0x282c38,
        .border = 0x333846,
        .text = 0xe7e9ee,
        .muted = 0x9ba3b4,
        .accent = 0x93a4ff,
        .accentSoft = 0x272d4d,
        .onAccent = 0x11142a,
        .good = 0x62d3a0,
        .goodSoft = 0x19352b,
        .warning = 0xf0bb5e,
        .warningSoft = 0x3a2f18,
        .bad = 0xff9188,
        .badSoft = 0x402325,
        .series = {0x56b4e9, 0xf08a3c, 0x2fc79c, 0xe096c0, 0xf0e442, 0x7f8fe0},
    };
    return theme;
}

QFont textFont(int pixelSize, QFont::Weight weight) {
    QFont font({"Inter", "Noto Sans", "DejaVu Sans", "Helvetica Neue"});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Full hinting rounds each advance to a pixel, which spaces Inter unevenly.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont codeFont(int pixelSize) {
    QFont font({"JetBrains Mono", "DejaVu Sans Mono", "Menlo"});
    font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping); // A ligature would draw /= as ≠.
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace vivalab::render
