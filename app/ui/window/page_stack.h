#pragma once

#include "app/ui/shell.h"
#include "app/ui/window/trail.h"

#include <QStackedWidget>

namespace vivalab::ui {

/// The pages, and the way that the candidate has come through them. For use once the workspace is ready.
class PageStack : public QStackedWidget {
    Q_OBJECT
public:
    explicit PageStack(Shell& shell);

    /// Makes the page on its first visit, so that launching pays for one only.
    QWidget* pageFor(Page page);

    /// As it was left.
    QWidget* showPage(Page page);
    void goTo(const Place& place);
    void retrace(bool forward);

    /// Nothing until a page has been shown.
    std::optional<Place> here() const;
    const Trail& trail() const { return m_trail; }

signals:
    void moved(vivalab::ui::Page page);

private:
    QWidget* makePage(Page page);
    QWidget* raisePage(Page page);
    void present(const Place& place);

    Shell& m_shell;
    std::map<Page, QWidget*> m_pages;
    Trail m_trail;
};

} // namespace vivalab::ui
