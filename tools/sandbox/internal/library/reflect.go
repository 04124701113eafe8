package library

import (
	"go/token"
	"go/types"
	"reflect"
	"strings"
)

// importCompiled declares a table's symbols to the type checker.
func (l *Library) importCompiled(importPath string, symbols Symbols) *types.Package {
	pkg := l.packageAt(importPath)
	for name, symbol := range symbols {
		if t, ok := symbol.(reflect.Type); ok && t.Name() == name {
			l.homes[t] = importPath
		}
	}
	for name, symbol := range symbols {
		pkg.Scope().Insert(l.object(pkg, name, symbol))
	}
	pkg.MarkComplete()
	return pkg
}

func (l *Library) packageAt(importPath string) *types.Package {
	if l.packages[importPath] == nil {
		l.packages[importPath] = types.NewPackage(importPath, Name(importPath))
	}
	return l.packages[importPath]
}

func (l *Library) object(pkg *types.Package, name string, symbol any) types.Object {
	switch symbol := symbol.(type) {
	case reflect.Type:
		t := l.TypeOf(symbol)
		if named, ok := t.(*types.Named); ok && named.Obj().Pkg() == pkg && named.Obj().Name() == name {
			return named.Obj()
		}
		return types.NewAlias(types.NewTypeName(token.NoPos, pkg, name, nil), t).Obj()
	case untyped:
		return types.NewConst(token.NoPos, pkg, name, types.Typ[symbol.kind], symbol.value)
	case typed:
		return types.NewConst(token.NoPos, pkg, name, l.TypeOf(reflect.TypeOf(symbol.value)), symbol.exact())
	}
	value := reflect.ValueOf(symbol)
	var object types.Object
	if value.Kind() == reflect.Func {
		object = types.NewFunc(token.NoPos, pkg, name, l.signature(nil, value.Type(), 0))
	} else {
		value = value.Elem()
		object = types.NewVar(token.NoPos, pkg, name, l.TypeOf(value.Type()))
	}
	l.values[object] = value
	return object
}

// Compiled returns the compiled type behind a library's named or struct type.
// Interface and function types have none, since lowering erases their names.
func (l *Library) Compiled(t types.Type) (reflect.Type, bool) {
	compiled, ok := l.compiled[t]
	return compiled, ok
}

// TypeOf returns the type checker's view of a compiled type.
func (l *Library) TypeOf(t reflect.Type) types.Type {
	if known, ok := l.checked[t]; ok {
		return known
	}
	switch {
	case t == reflect.TypeFor[error]():
		return types.Universe.Lookup("error").Type()
	case t == reflect.TypeFor[any]():
		return types.Universe.Lookup("any").Type()
	case t.PkgPath() == "":
		return l.underlying(t)
	case t.PkgPath() == "iter":
		return l.iterator(t)
	}
	return l.named(t)
}

// iterator returns the instance of iter.Seq or iter.Seq2 that t is.
func (l *Library) iterator(t reflect.Type) types.Type {
	pkg, err := l.Import("iter")
	if err != nil {
		return l.underlying(t)
	}
	var arguments []types.Type
	for yielded := range t.In(0).Ins() {
		arguments = append(arguments, l.TypeOf(yielded))
	}
	name, _, _ := strings.Cut(t.Name(), "[")
	instance, _ := types.Instantiate(nil, pkg.Scope().Lookup(name).Type(), arguments, false) // Only validation can fail.
	return instance
}

func (l *Library) named(t reflect.Type) types.Type {
	home, ok := l.homes[t]
	if !ok {
		home = t.PkgPath()
	}
	named := types.NewNamed(types.NewTypeName(token.NoPos, l.packageAt(home), t.Name(), nil), nil, nil)
	l.checked[t] = named
	named.SetUnderlying(l.underlying(t))
	if t.Kind() == reflect.Interface {
		return named
	}
	if t.Kind() != reflect.Func {
		l.compiled[named] = t
	}
	if t.Kind() == reflect.Struct {
		l.compiled[named.Underlying()] = t
	}
	l.addMethods(named, t)
	return named
}

func (l *Library) addMethods(named *types.Named, t reflect.Type) {
	pkg := named.Obj().Pkg()
	for method := range reflect.PointerTo(t).Methods() {
		var receiver types.Type = types.NewPointer(named)
		if byValue, ok := t.MethodByName(method.Name); ok {
			method, receiver = byValue, named
		}
		if !offered(method.Type) {
			continue
		}
		signature := l.signature(types.NewParam(token.NoPos, pkg, "", receiver), method.Type, 1)
		function := types.NewFunc(token.NoPos, pkg, method.Name, signature)
		named.AddMethod(function)
		l.values[function] = method.Func
	}
}

// offered leaves out the methods that take a context, such as the one of lp's that
// solves without being seen to.
func offered(method reflect.Type) bool {
	for parameter := range method.Ins() {
		if parameter.PkgPath() == "context" {
			return false
		}
	}
	return true
}

func (l *Library) underlying(t reflect.Type) types.Type {
	switch t.Kind() {
	case reflect.Pointer:
		return types.NewPointer(l.TypeOf(t.Elem()))
	case reflect.Slice:
		return types.NewSlice(l.TypeOf(t.Elem()))
	case reflect.Array:
		return types.NewArray(l.TypeOf(t.Elem()), int64(t.Len()))
	case reflect.Map:
		return types.NewMap(l.TypeOf(t.Key()), l.TypeOf(t.Elem()))
	case reflect.Chan:
		directions := map[reflect.ChanDir]types.ChanDir{reflect.BothDir: types.SendRecv, reflect.RecvDir: types.RecvOnly, reflect.SendDir: types.SendOnly}
		return types.NewChan(directions[t.ChanDir()], l.TypeOf(t.Elem()))
	case reflect.Func:
		return l.signature(nil, t, 0)
	case reflect.Struct:
		return l.structure(t)
	case reflect.Interface:
		var methods []*types.Func
		for method := range t.Methods() {
			if method.IsExported() {
				methods = append(methods, types.NewFunc(token.NoPos, nil, method.Name, l.signature(nil, method.Type, 0)))
			}
		}
		return types.NewInterfaceType(methods, nil)
	case reflect.Uint8:
		return types.Universe.Lookup("byte").Type()
	case reflect.UnsafePointer:
		return types.Typ[types.UnsafePointer]
	default:
		return types.Universe.Lookup(t.Kind().String()).Type()
	}
}

// structure gives unexported fields a stand-in type, so that a package's
// insides are not imported with it.
func (l *Library) structure(t reflect.Type) *types.Struct {
	var fields []*types.Var
	for field := range t.Fields() {
		var fieldType types.Type = types.Typ[types.Uintptr]
		if field.IsExported() {
			fieldType = l.TypeOf(field.Type)
		} else if !field.Type.Comparable() {
			fieldType = types.NewSlice(fieldType)
		}
		fields = append(fields, types.NewField(token.NoPos, l.packageAt(t.PkgPath()), field.Name, fieldType, false))
	}
	return types.NewStruct(fields, nil)
}

// signature converts a function type, less its first skip parameters.
func (l *Library) signature(receiver *types.Var, t reflect.Type, skip int) *types.Signature {
	var in, out []*types.Var
	for i := skip; i < t.NumIn(); i++ {
		in = append(in, types.NewParam(token.NoPos, nil, "", l.TypeOf(t.In(i))))
	}
	for result := range t.Outs() {
		out = append(out, types.NewParam(token.NoPos, nil, "", l.TypeOf(result)))
	}
	return types.NewSignatureType(receiver, nil, nil, types.NewTuple(in...), types.NewTuple(out...), t.IsVariadic())
}
