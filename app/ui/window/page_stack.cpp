#include "app/ui/window/page_stack.h"

#include "app/ui/lab/lab_page.h"
#include "app/ui/library/library_page.h"
#include "app/ui/practice/practice_page.h"
#include "app/ui/progress/progress_page.h"
#include "app/ui/settings/settings_page.h"
#include "app/ui/style/dressing.h"
#include "app/ui/today/today_page.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/write/write_page.h"

namespace vivalab::ui {

PageStack::PageStack(Shell& shell) : m_shell(shell) {
    QLabel* loading = named("loading", label("Loading your cards…", "muted"));
    loading->setAlignment(Qt::AlignCenter);
    dress(loading);
    addWidget(loading);
    followScale(this, 456, [this](int width) { setMinimumWidth(width); });
    connect(&shell, &Shell::pageRequested, this, &PageStack::showPage);
    connect(&shell, &Shell::placeRequested, this, &PageStack::goTo);
    connect(&shell, &Shell::cardRequested, this, [this](const QString& id) { goTo({Page::Library, id}); });
}

QWidget* PageStack::pageFor(Page page) {
    if (!m_pages.contains(page)) {
        m_pages[page] = makePage(page);
        if (page != Page::Library) { // It dresses itself in pieces.
            dress(m_pages[page]);
        }
        addWidget(m_pages[page]);
    }
    return m_pages[page];
}

std::optional<Place> PageStack::here() const {
    for (const auto& [page, made] : m_pages) {
        if (made == currentWidget()) {
            const auto* revisitable = dynamic_cast<const Revisitable*>(made);
            return Place{page, revisitable ? revisitable->subject() : QString()};
        }
    }
    return {};
}

QWidget* PageStack::showPage(Page page) {
    if (const std::optional<Place> from = here(); from && from->page != page) {
        m_trail.leave(*from);
    }
    return raisePage(page);
}

void PageStack::goTo(const Place& place) {
    if (const std::optional<Place> from = here(); from && from != place) {
        m_trail.leave(*from);
    }
    present(place);
}

void PageStack::retrace(bool forward) {
    const Place from = here().value_or(Place());
    if (const std::optional<Place> place = forward ? m_trail.forward(from) : m_trail.back(from)) {
        present(*place);
    }
}

void PageStack::present(const Place& place) {
    if (auto* revisitable = dynamic_cast<Revisitable*>(raisePage(place.page))) {
        revisitable->revisit(place.subject);
    }
}

QWidget* PageStack::raisePage(Page page) {
    QWidget* wanted = pageFor(page);
    if (currentWidget() != wanted) {
        emit m_shell.subjectChanged();
    }
    setCurrentWidget(wanted);
    wanted->setFocus();
    emit moved(page);
    return wanted;
}

QWidget* PageStack::makePage(Page page) {
    switch (page) {
    case Page::Today:
        return new TodayPage(m_shell);
    case Page::Practice:
        return new PracticePage(m_shell);
    case Page::Library:
        return new LibraryPage(m_shell);
    case Page::Lab:
        return new LabPage(m_shell);
    case Page::Progress:
        return new ProgressPage(m_shell);
    case Page::Write:
        return new WritePage(m_shell);
    case Page::Settings:
        break;
    }
    return new SettingsPage(m_shell);
}

} // namespace vivalab::ui
