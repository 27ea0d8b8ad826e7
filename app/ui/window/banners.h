#pragma once

#include "app/study/practice/workspace.h"

#include <QBoxLayout>
#include <QWidget>

namespace vivalab::ui {

/// The latest notice and the first error in a card file, across the top of the window until they are closed.
class Banners : public QWidget {
    Q_OBJECT
public:
    explicit Banners(const study::Workspace& workspace);

signals:
    void problemsRequested();

private:
    void reportCardProblems();

    const study::Workspace& m_workspace;
    QBoxLayout* m_cardProblems;
    QString m_firstProblem;
};

} // namespace vivalab::ui
