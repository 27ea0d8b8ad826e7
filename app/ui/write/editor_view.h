#pragma once

#include "app/authoring/editing_session.h"
#include "app/ui/shell.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace vivalab::ui {

class ReadingColumn;
class YamlEditor;

/// One card file: its YAML, what is wrong or right at its lines, and the card at the cursor as it will look.
class EditorView : public QWidget {
    Q_OBJECT
public:
    EditorView(Shell& shell, const authoring::Draft& draft, const QString& keptPath);

    const authoring::Draft& draft() const { return m_session->draft(); }
    bool isSafe() const { return m_session->keep(); }
    void goTo(const deck::Location& where);
    void selectText(const QString& text);
    void addClaim(const QString& claim);

    /// Goes on at once if nothing is unsaved, and otherwise once it has been saved or given up.
    void leave(const std::function<void()>& then);

signals:
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* header();
    QWidget* conflictNote();
    void followCards();
    void save();
    void remove();
    void showCard();
    void showState();
    void showRemarks();

    Shell& m_shell;
    authoring::EditingSession* m_session;
    YamlEditor* m_editor;
    QListWidget* m_remarks;
    ReadingColumn* m_preview;
    QLabel* m_state;
    QLabel* m_error;
    QPushButton* m_remove;
    QWidget* m_conflict;
    bool m_replacesBundled = false;
};

} // namespace vivalab::ui
