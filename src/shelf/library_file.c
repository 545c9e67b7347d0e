// Reads just enough of an ELF file to find the game's symbol and its version.
//
// A library is loaded from a copy in memory. So it may lie on a partition that is mounted noexec,
// and may be overwritten while its game is played.
#include "library_file.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LIBRARY_SIZE (64 << 20)
#define GAME_SYMBOL "flipcade_game"

typedef ElfW(Ehdr) elf_header;
typedef ElfW(Shdr) elf_section;
typedef ElfW(Sym) elf_symbol;

// The linker gives this name to the program's own header.
extern const elf_header own_header __asm__("__ehdr_start");

const char library_name[] = PROCESSOR ".so";

struct inspection {
    int file;
    uint64_t size;
    elf_header header;
    elf_section *sections;
    elf_symbol *symbols;
    size_t symbol_count;
    char *names;
    size_t names_size;
};

// With a NUL after it. NULL if the file does not hold it all.
static void *read_part(const struct inspection *elf, uint64_t offset, uint64_t size)
{
    if (offset > elf->size || size > elf->size - offset) {
        return NULL;
    }
    void *part = allocate(size + 1);
    if (pread(elf->file, part, size, (off_t)offset) != (ssize_t)size) {
        free(part);
        return NULL;
    }
    return part;
}

static bool damaged(struct error *error)
{
    return fail(error, "damaged or cut short; copy it again");
}

static bool check_header(struct inspection *elf, struct error *error)
{
    elf_header *header = &elf->header;
    if (pread(elf->file, header, sizeof *header, 0) != sizeof *header ||
        memcmp(header->e_ident, ELFMAG, SELFMAG) != 0) {
        return fail(error, "not a Linux library");
    }
    if (header->e_ident[EI_CLASS] != own_header.e_ident[EI_CLASS] ||
        header->e_machine != own_header.e_machine) {
        return fail(error, "built for another processor; this one is " PROCESSOR);
    }
    return header->e_type == ET_DYN || fail(error, "not a shared library; link it with -shared");
}

// The table of sections ends the file, so this also finds a copy that was interrupted.
static bool read_symbols(struct inspection *elf)
{
    int count = elf->header.e_shnum;
    elf->sections = read_part(elf, elf->header.e_shoff, count * sizeof *elf->sections);
    for (int i = 0; elf->sections && i < count; i++) {
        const elf_section *table = &elf->sections[i];
        if (table->sh_type == SHT_DYNSYM && table->sh_link < (unsigned)count) {
            const elf_section *names = &elf->sections[table->sh_link];
            elf->symbols = read_part(elf, table->sh_offset, table->sh_size);
            elf->symbol_count = table->sh_size / sizeof *elf->symbols;
            elf->names = read_part(elf, names->sh_offset, names->sh_size);
            elf->names_size = names->sh_size;
            break;
        }
    }
    return elf->symbols && elf->names;
}

static bool check_version(const struct inspection *elf, const elf_symbol *game, struct error *error)
{
    uint32_t version = 0;
    if (game->st_shndx < elf->header.e_shnum) {
        const elf_section *section = &elf->sections[game->st_shndx];
        off_t offset = (off_t)(section->sh_offset + game->st_value - section->sh_addr);
        if (pread(elf->file, &version, sizeof version, offset) != sizeof version) {
            return damaged(error);
        }
    }
    if (version == 0) {
        return fail(error, "names no version of the game interface; make it with FLIPCADE_GAME");
    }
    return version <= FLIPCADE_INTERFACE ||
           fail(error,
                "needs version %u of the game interface, and this flipcade has version %d; "
                "update flipcade",
                version, FLIPCADE_INTERFACE);
}

static bool check_symbols(const struct inspection *elf, import_visitor *visit, void *context,
                          struct error *error)
{
    const elf_symbol *game = NULL;
    for (const elf_symbol *symbol = elf->symbols; symbol < elf->symbols + elf->symbol_count;
         symbol++) {
        const char *name =
            elf->names && symbol->st_name < elf->names_size ? elf->names + symbol->st_name : "";
        if (symbol->st_shndx != SHN_UNDEF) {
            game = strcmp(name, GAME_SYMBOL) == 0 ? symbol : game;
        } else if (visit) {
            visit(context, name);
        }
    }
    return game ? check_version(elf, game, error)
                : fail(error, "a library, but not a game: it has no FLIPCADE_GAME");
}

static bool inspect(int file, import_visitor *visit, void *context, struct error *error)
{
    struct inspection elf = {file, lseek(file, 0, SEEK_END)};
    bool is_good = check_header(&elf, error) && (read_symbols(&elf) || damaged(error)) &&
                   check_symbols(&elf, visit, context, error);
    free(elf.sections);
    free(elf.symbols);
    free(elf.names);
    return is_good;
}

// Returns a descriptor, or -1.
static int open_file(const char *path, struct error *error)
{
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 || fstat(file, &status) != 0) {
        fail(error, "%s",
             errno == ENOENT ? "missing, so the game is not built for this processor"
                             : strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        fail(error, "not a file");
    } else if (status.st_size > MAX_LIBRARY_SIZE) {
        fail(error, "larger than the limit of %d bytes", MAX_LIBRARY_SIZE);
    } else {
        return file;
    }
    if (file >= 0) {
        close(file);
    }
    return -1;
}

bool library_inspect(const char *path, import_visitor *visit, void *context, struct error *error)
{
    int file = open_file(path, error);
    bool is_good = file >= 0 && inspect(file, visit, context, error);
    if (file >= 0) {
        close(file);
    }
    return is_good || fail(error, "%s: %s", path, error->text);
}

// Returns a descriptor, or -1.
static int copy_into_memory(const char *path, struct error *error)
{
    int file = open_file(path, error);
    // A limit on the size of files holds for one in memory too. Under it, the file itself must do.
    struct rlimit limit;
    if (file < 0 || (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < MAX_LIBRARY_SIZE)) {
        return file;
    }
    int copy = memfd_create("game", MFD_CLOEXEC);
    ssize_t sent = copy < 0 ? -1 : 1;
    while (sent > 0) {
        sent = sendfile(copy, file, NULL, MAX_LIBRARY_SIZE);
    }
    if (sent < 0) {
        fail(error, "%s", strerror(errno));
    }
    if (sent < 0 && copy >= 0) {
        close(copy);
    }
    close(file);
    return sent < 0 ? -1 : copy;
}

static void *load_copy(int copy, struct error *error)
{
    // The loader knows a library by this name, so the descriptor stays open as long as it does.
    char name[64];
    int length = snprintf(name, sizeof name, "/proc/%d/fd/%d", getpid(), copy);
    void *handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        const char *cause = dlerror();
        fail(error, "cannot be loaded: %s",
             strncmp(cause, name, length) == 0 ? cause + length + 2 : cause);
    }
    return handle;
}

const struct game_code *library_open(struct library *library, const char *path, struct error *error)
{
    int copy = copy_into_memory(path, error);
    // The file may have changed since it was listed.
    void *handle = copy >= 0 && inspect(copy, NULL, NULL, error) ? load_copy(copy, error) : NULL;
    const struct game_code *code = handle ? dlsym(handle, GAME_SYMBOL) : NULL;
    if (handle) {
        *library = (struct library){handle, copy};
    } else if (copy >= 0) {
        close(copy);
    }
    if (!code) {
        fail(error, "%s: %s", path, handle ? "does not export " GAME_SYMBOL : error->text);
    }
    return code;
}

void library_close(struct library *library)
{
    if (library->handle) {
        dlclose(library->handle);
        close(library->copy);
    }
    *library = (struct library){0};
}
