#pragma once

#include "app/authoring/draft.h"
#include "app/ui/shell.h"

#include <QStackedWidget>

namespace vivalab::ui {

class EditorView;

/// The editor while a file is open, and otherwise the candidate's folders and the ways in and out.
class WritePage : public QStackedWidget {
public:
    /// Opens on any text that was left unsaved.
    explicit WritePage(Shell& shell);

    static bool hasUnsavedText(const study::Workspace& workspace);

    /// Whether closing the window would lose text.
    bool holdsUnkeptText() const;
    /// Goes on once the open file has been saved or given up, and closed.
    void leave(const std::function<void()>& then);

    void edit(const deck::Location& where);
    void startCard(const QString& question, const QString& folder, const QString& claim);
    void addClaim(const QString& claim);

private:
    /// Once any open file has been left. A failure is told as a notice.
    void open(const std::function<std::optional<authoring::Draft>()>& makeDraft, const std::function<void()>& then);
    void closeEditor();

    Shell& m_shell;
    EditorView* m_editor = nullptr;
};

} // namespace vivalab::ui
