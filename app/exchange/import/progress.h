#pragma once

#include <QtGlobal>

#include <functional>
#include <stdexcept>

namespace vivalab::importing {

class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled; nothing was imported") {}
};

/// Tells a listener how far the work is, and throws Cancelled once that answers false.
class Progress {
public:
    using Listener = std::function<bool(double share)>;

    explicit Progress(Listener listener = {}) : m_listener(std::move(listener)) {}

    /// For a step that makes up this stretch of the work.
    Progress part(double from, double to) const {
        Progress step = *this;
        step.m_start = m_start + from * m_length;
        step.m_length = (to - from) * m_length;
        return step;
    }

    void at(qsizetype done, qsizetype total) const {
        if (m_listener && !m_listener(m_start + m_length * double(done) / double(qMax<qsizetype>(total, 1)))) {
            throw Cancelled();
        }
    }

private:
    Listener m_listener;
    double m_start = 0;
    double m_length = 1;
};

} // namespace vivalab::importing
