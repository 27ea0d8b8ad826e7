#pragma once

#include "app/ui/shell.h"
#include "app/ui/widgets/reading_column.h"

#include <QShowEvent>

namespace vivalab::ui {

/// A page that is built anew whenever it is shown, and whenever the workspace changes under it.
class LivePage : public ReadingColumn {
public:
    explicit LivePage(Shell& shell, int width = readingWidth) : ReadingColumn(width), m_shell(shell) {
        connect(&shell.workspace, &study::Workspace::changed, this, [this] {
            if (isVisible()) {
                rebuild();
            }
        });
    }

protected:
    virtual void build() = 0;
    /// Whether it shows something that the candidate has chosen, and that is not saved yet.
    virtual bool holdsChoices() const { return false; }

    void rebuild() {
        reset();
        build();
    }

    void showEvent(QShowEvent* event) override {
        if (!event->spontaneous() && !holdsChoices()) {
            rebuild();
        }
    }

    Shell& m_shell;
};

} // namespace vivalab::ui
