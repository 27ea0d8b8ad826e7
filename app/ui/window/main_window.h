#pragma once

#include "app/ui/shell.h"
#include "app/ui/window/trail.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace vivalab::ui {

class EvidencePane;
class Sidebar;

/// The sidebar, the current page, and the evidence pane that all pages share.
class MainWindow : public QWidget {
public:
    /// Opens on an interrupted round or unsaved text, and otherwise where it was left. The workspace need not be ready.
    explicit MainWindow(study::Workspace& workspace);
    ~MainWindow() override;

    /// Only once the workspace is ready.
    void practise(const study::Session& session);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectShell();
    void addShortcuts();
    void begin();

    /// Makes the page on its first visit, so that launching pays for one only.
    QWidget* pageFor(Page page);
    QWidget* makePage(Page page);
    std::optional<Place> here() const;
    /// Without a subject, the page stays as it was left. Both of these can be gone back from.
    QWidget* showPage(Page page);
    void goTo(const Place& place);
    void retrace(bool forward);
    QWidget* raisePage(Page page);
    void present(const Place& place);
    void reportCardProblems();
    void fitPanes();

    Shell m_shell;
    Sidebar* m_sidebar = nullptr;
    QBoxLayout* m_notices = nullptr;
    QBoxLayout* m_cardProblems = nullptr;
    QSplitter* m_splitter = nullptr;
    QStackedWidget* m_stack = nullptr;
    EvidencePane* m_evidence = nullptr;
    std::map<Page, QWidget*> m_pages;
    Trail m_trail;
    QString m_firstProblem;
};

} // namespace vivalab::ui
