#pragma once

#include "app/ui/shell.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace vivalab::ui {

class ChoiceBar;

/// How the candidate stands, what they get wrong, and each card's history.
class ProgressPage : public QWidget {
public:
    explicit ProgressPage(Shell& shell);

private:
    void showTab();
    void exportCheatSheet(const QString& path);

    Shell& m_shell;
    ChoiceBar* m_tabs;
    QPushButton* m_export;
    QLabel* m_status;
    QBoxLayout* m_content;
    bool m_empty = true; ///< Whether the tab was made for an empty history.
};

} // namespace vivalab::ui
