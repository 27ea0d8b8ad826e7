#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace vivalab::ui {

/// The list of pages, back and forward, the shortcut sheet and the theme switch. Page i answers to Ctrl+(i + 1).
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar();

    void addPage(const QString& title, const QString& iconName);
    void setCurrent(int page);
    void setTrail(bool canGoBack, bool canGoForward);

    /// Icons only.
    void setCompact(bool compact);

signals:
    void pageChosen(int page);
    void backChosen();
    void forwardChosen();
    void shortcutsChosen();

private:
    void relabel();

    QButtonGroup m_pages;
    QBoxLayout* m_list;
    QLabel* m_name;
    QPushButton* m_theme;
    QPushButton* m_back;
    QPushButton* m_forward;
    QBoxLayout* m_arrows;
    bool m_compact = false;
};

} // namespace vivalab::ui
