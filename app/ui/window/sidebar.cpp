#include "app/ui/window/sidebar.h"

#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

Sidebar::Sidebar()
    : m_list(column({}, 3)),
      m_name(label("Vivalab", "brand")),
      m_theme(named("theme", button({}, "nav"))),
      m_back(withKeys(named("back", iconButton("left", "Back")), {backKey, Qt::Key_Back})),
      m_forward(withKeys(named("forward", iconButton("right", "Forward")), {forwardKey, Qt::Key_Forward})),
      m_arrows(row({m_back, m_forward}, 0)) {
    setProperty("role", "sidebar");
    QBoxLayout* brand = row({iconView("vivalab", &render::Theme::accent, 28), m_name, stretch}, 10);
    brand->setContentsMargins(6, 4, 0, 16);
    QPushButton* shortcuts = named("shortcuts", button({}, "nav", "keyboard"));
    shortcuts->setAccessibleName("Shortcuts");
    shortcuts->setToolTip("Keyboard shortcuts");
    m_arrows->setContentsMargins(4, 0, 0, 4);
    m_arrows->setAlignment(Qt::AlignLeft);
    fill(this,
         column({brand, m_list, stretch, m_arrows, withKeys(shortcuts, {Qt::Key_F1, Qt::CTRL | Qt::Key_Slash}),
                 withKeys(m_theme, {Qt::CTRL | Qt::Key_T})},
                0),
         {10, 14, 10, 12});
    connect(shortcuts, &QPushButton::clicked, this, &Sidebar::shortcutsChosen);
    connect(m_back, &QPushButton::clicked, this, &Sidebar::backChosen);
    connect(m_forward, &QPushButton::clicked, this, &Sidebar::forwardChosen);
    connect(&m_pages, &QButtonGroup::idClicked, this, &Sidebar::pageChosen);
    connect(m_theme, &QPushButton::clicked, this, [] { Appearance::shared().setDark(!theme().dark); });
    connect(&Appearance::shared(), &Appearance::changed, this, &Sidebar::relabel);
    relabel();
}

void Sidebar::addPage(const QString& title, const QString& iconName) {
    const auto index = static_cast<int>(m_pages.buttons().size());
    QPushButton* entry = named("page." + iconName, button(title, "nav", iconName));
    entry->setCheckable(true);
    entry->setAccessibleName(title);
    entry->setToolTip(title);
    m_pages.addButton(withKeys(entry, {QKeySequence(QString("Ctrl+%1").arg(index + 1))}), index);
    m_list->addWidget(entry);
    // After the button's own, so that this size wins.
    followScale(entry, 0, [this](int) { relabel(); });
}

void Sidebar::setCurrent(int page) {
    m_pages.button(page)->setChecked(true);
}

void Sidebar::setTrail(bool canGoBack, bool canGoForward) {
    m_back->setEnabled(canGoBack);
    m_forward->setEnabled(canGoForward);
}

void Sidebar::setCompact(bool compact) {
    if (compact != m_compact) {
        m_compact = compact;
        relabel();
    }
}

void Sidebar::relabel() {
    const Appearance& look = Appearance::shared();
    m_theme->setIcon(icon(theme().dark ? "sun" : "moon"));
    m_theme->setAccessibleName(theme().dark ? "Light theme" : "Dark theme");
    m_theme->setToolTip(m_theme->accessibleName() + " (" + keyName(Qt::CTRL | Qt::Key_T) + ')');
    m_arrows->setDirection(m_compact ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (QPushButton* entry : findChildren<QPushButton*>()) {
        if (entry != m_back && entry != m_forward) {
            entry->setText(m_compact ? QString() : entry->accessibleName());
            entry->setIconSize({look.scaled(m_compact ? 19 : 26), look.scaled(19)});
        }
    }
    m_name->setHidden(m_compact);
    setFixedWidth(look.scaled(m_compact ? 62 : 184));
}

} // namespace vivalab::ui
