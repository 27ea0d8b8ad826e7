#pragma once

#include "app/evidence/live_experiment.h"
#include "app/ui/shell.h"

#include <QComboBox>
#include <QPushButton>

namespace vivalab::ui {

/// Runs one demo with all of its controls, and links to the cards that use it.
class DemoBench : public QWidget {
public:
    DemoBench(Shell& shell, const engine::Demo& demo, const std::function<void()>& leave);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listComparisons(const engine::Demo& demo);
    void compare();
    void refresh();

    evidence::LiveExperiment* m_live;
    QComboBox* m_comparison;
    QList<evidence::Overrides> m_comparisons; ///< One for each entry of m_comparison.
    QPushButton* m_stop;
    QPushButton* m_makeClaim;
};

} // namespace vivalab::ui
