#include "app/ui/window/main_window.h"

#include "app/study/practice/practice_session.h"
#include "app/ui/evidence/evidence_pane.h"
#include "app/ui/library/library_page.h"
#include "app/ui/practice/practice_page.h"
#include "app/ui/style/dressing.h"
#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/tab_order.h"
#include "app/ui/window/banners.h"
#include "app/ui/window/page_stack.h"
#include "app/ui/window/remembered.h"
#include "app/ui/window/shortcut_sheet.h"
#include "app/ui/window/sidebar.h"
#include "app/ui/write/new_card_dialog.h"
#include "app/ui/write/write_page.h"

#include <QShortcut>
#include <QWindow>

namespace vivalab::ui {

MainWindow::MainWindow(study::Workspace& workspace, listening::Setup listening)
    : m_shell(workspace, std::move(listening)) {
    keepAppearance(m_shell.preferences, this);
    setWindowTitle("Vivalab");
    setMinimumSize(Appearance::leastRoom);
    restoreWindow(m_shell.preferences, *this);

    m_sidebar = new Sidebar;
    for (const QString& title : pageTitles()) {
        m_sidebar->addPage(title, title.toLower());
    }
    m_pages = new PageStack(m_shell);
    m_evidence = named("evidence", new EvidencePane);
    m_splitter = new QSplitter;
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_pages);
    m_splitter->addWidget(m_evidence);
    auto* banners = new Banners(m_shell);
    connect(banners, &Banners::problemsRequested, this,
            [this] { static_cast<LibraryPage*>(m_pages->showPage(Page::Library))->showProblems(); });
    for (QWidget* part : std::initializer_list<QWidget*>{m_sidebar, banners, m_evidence}) {
        dress(part);
    }
    fill(this, row({m_sidebar, {column({banners, {m_splitter, 1}}, 0), 1}}, 0));
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { close(); });

    connectShell();
    connectPanes();
    m_sidebar->setEnabled(false);
    connect(&workspace, &study::Workspace::becameReady, this, &MainWindow::begin);
    if (workspace.ready()) {
        begin();
    }
}

MainWindow::~MainWindow() {
    // The pages refer to the shell, which would otherwise go first.
    hide();
    delete m_splitter;
}

void MainWindow::connectShell() {
    connect(&m_shell, &Shell::practiceRequested, this, &MainWindow::practise);
    connect(&m_shell, &Shell::subjectChanged, m_evidence, &EvidencePane::dismiss);
    connect(&m_shell, &Shell::claimRequested, this, [this](const deck::Card& card, const QString& claimId) {
        if (const deck::Claim* claim = card.findClaim(claimId)) {
            m_evidence->open(card, *claim);
        }
    });
    connect(&m_shell, &Shell::filterRequested, this, [this](study::CardFilter::Kind kind) {
        static_cast<LibraryPage*>(m_pages->showPage(Page::Library))->showOnly(kind);
    });
    const auto writing = [this] { return static_cast<WritePage*>(m_pages->showPage(Page::Write)); };
    connect(&m_shell, &Shell::editRequested, this, [writing](const deck::Location& where) { writing()->edit(where); });
    connect(&m_shell, &Shell::claimOffered, this, [writing](const QString& claim) { writing()->addClaim(claim); });
    connect(&m_shell, &Shell::newCardRequested, this, [this, writing](const QString& suggested, const QString& claim) {
        askForNewCard(this, m_shell.workspace.cards().own(), suggested,
                      [writing, claim](const QString& question, const QString& folder) {
                          writing()->startCard(question, folder, claim);
                      });
    });
}

void MainWindow::connectPanes() {
    connect(&Appearance::shared(), &Appearance::zoomChanged, this, &MainWindow::fitPanes);
    connect(m_pages, &PageStack::moved, this, [this](Page page) {
        m_sidebar->setCurrent(static_cast<int>(page));
        m_sidebar->setTrail(m_pages->trail().canGoBack(), m_pages->trail().canGoForward());
    });
    connect(m_sidebar, &Sidebar::pageChosen, this, [this](int page) { m_pages->showPage(static_cast<Page>(page)); });
    connect(m_sidebar, &Sidebar::backChosen, this, [this] { m_pages->retrace(false); });
    connect(m_sidebar, &Sidebar::forwardChosen, this, [this] { m_pages->retrace(true); });
    connect(m_sidebar, &Sidebar::shortcutsChosen, this, [this] { showShortcutSheet(this); });
    connect(m_evidence, &EvidencePane::toggled, this, [this](bool open) {
        fitPanes();
        m_splitter->setSizes({11 * width(), 9 * width()});
        if (!open) {
            m_pages->currentWidget()->setFocus();
        }
    });
}

void MainWindow::addShortcuts() {
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    add({QKeySequence::Find}, [this] {
        m_evidence->dismiss();
        static_cast<LibraryPage*>(m_pages->showPage(Page::Library))->focusSearch();
    });
    add({QKeySequence::New}, [this] { emit m_shell.newCardRequested({}, {}); });
    Appearance& look = Appearance::shared();
    add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [&look] { look.setZoom(look.zoom() + Appearance::zoomStep); });
    add({Qt::CTRL | Qt::Key_Minus}, [&look] { look.setZoom(look.zoom() - Appearance::zoomStep); });
    add({Qt::CTRL | Qt::Key_0}, [&look] { look.setZoom(100); });
}

void MainWindow::begin() {
    m_sidebar->setEnabled(true);
    addShortcuts();
    const std::optional<study::Sessions> saved =
        study::resumable(m_shell.workspace.sessions(), m_shell.workspace.library());
    if (saved && saved->front().underWay()) {
        static_cast<PracticePage*>(m_pages->pageFor(Page::Practice))->resume(*saved);
        m_pages->showPage(Page::Practice);
    } else if (WritePage::hasUnsavedText(m_shell.workspace)) {
        m_pages->showPage(Page::Write);
    } else {
        m_pages->goTo(savedPlace(m_shell.preferences, m_shell.workspace.today()));
    }
}

void MainWindow::practise(const study::Session& session) {
    static_cast<PracticePage*>(m_pages->pageFor(Page::Practice))->start(session);
    m_pages->showPage(Page::Practice);
}

void MainWindow::fitPanes() {
    m_sidebar->setCompact(width() < Appearance::shared().scaled(m_evidence->isHidden() ? 1100 : 1500));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked && isVisible()) {
        activateWindow(); // Without a window manager, a dialog would not hand the keyboard back.
    }
    if (event->type() == QEvent::Show) {
        windowHandle()->installEventFilter(this);
    }
    return QWidget::event(event);
}

// On the native window, which sees the mouse's side buttons before any widget can swallow them.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress) {
        return false;
    }
    const Qt::MouseButton pressed = static_cast<QMouseEvent*>(event)->button();
    if (pressed != Qt::BackButton && pressed != Qt::ForwardButton) {
        return false;
    }
    m_pages->retrace(pressed == Qt::ForwardButton);
    return true;
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    Appearance::shared().setRoom(size());
    fitPanes();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextInLayout(this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_shell.fileInEditor.isEmpty() && static_cast<WritePage*>(m_pages->pageFor(Page::Write))->holdsUnkeptText()) {
        event->ignore();
        static_cast<WritePage*>(m_pages->showPage(Page::Write))->leave([this] {
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    emit m_shell.closing();
    if (const QString risk = m_shell.workspace.riskOfQuitting(); !risk.isEmpty() && !m_quitAnyway) {
        event->ignore();
        confirm(this, "Quit and lose your answer?", risk, "Quit", [this] {
            m_quitAnyway = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    m_shell.preferences.setValue("geometry", saveGeometry());
    if (const std::optional<Place> place = m_pages->here()) {
        savePlace(m_shell.preferences, *place, m_shell.workspace.today());
    }
}

} // namespace vivalab::ui
