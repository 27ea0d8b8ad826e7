#pragma once

#include "app/ui/live_page.h"

#include <QPushButton>

namespace vivalab::ui {

/// The day's plan; on the first launch, the few questions that shape it.
class TodayPage : public LivePage {
public:
    using LivePage::LivePage;

private:
    void build() override;
    bool holdsChoices() const override { return !m_shell.workspace.hasSettings() && content()->count() > 0; }
    void welcome();
    QWidget* queueCard(const study::Plan& plan);
    QWidget* coreCard(const study::Plan& plan);
    void addShortfalls(const study::Plan& plan);
    void addNote(const QString& tone, const QString& text, QPushButton* action);
};

} // namespace vivalab::ui
