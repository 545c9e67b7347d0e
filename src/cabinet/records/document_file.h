// Keeps one document saved, and never writes over a file whose contents it has not seen.
//
// The frame thread prints the value (document_file_draft), the worker takes that text to the disk
// (look, then write), and the frame thread takes up whatever the worker found there in its place.
// The two never touch this struct at the same time.
#pragma once

#include "document.h"

// The topic of warnings about what was found in the state folder.
#define STORED_FILES "stored files"

struct document_file {
    const struct document_type *type;
    void *value;

    enum document_use {
        USE_OWN_NAME,
        USE_MEANWHILE, // It was unreadable at the start: changes go to the MEANWHILE file.
        USE_WAITING,   // It is unreadable: changes wait in memory.
        USE_NONE,      // It is from a newer flipcade: changes are not saved.
    } use;
    bool holds_meanwhile; // The value includes the MEANWHILE file, which is to go once it is saved.
    bool needs_draft;     // What is stored is out of date, though the value has not changed.
    bool draft_is_kept;   // Under another name, while the file is unreadable.
    bool has_warned;      // That it is unreadable or newer.

    // The hashes of two texts that may be on the disk, or 0.
    uint64_t attempted; // One whose writing failed. It may have got there all the same.
    uint64_t refused;   // One with a good CRC and impossible values.

    struct draft base;  // What was last read or written under the document's own name.
    struct draft next;  // Unless empty, waits to be written.
    struct draft found; // Unless empty, somebody else's copy, which waits to be taken up.
};

// Reads the value, and warns of anything wrong. `file` must be zeroed. Writes nothing.
void document_file_open(struct document_file *file, const struct document_type *type, void *value,
                        struct store *store);

void document_file_draft(struct document_file *file);

// Looks at what is stored. Returns 0 if the draft may be written, EINPROGRESS if the frame thread
// must act first, and otherwise an errno value.
int document_file_look(struct document_file *file, struct store *store);
// Writes the draft, if there is one. It is kept for the next attempt unless this returns 0.
int document_file_write(struct document_file *file, struct store *store);

// Returns whether the value has changed.
bool document_file_take_up(struct document_file *file);
